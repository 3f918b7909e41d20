// Workbooks and photos as a teacher or a parent would bring them.

import { strToU8, zipSync } from "fflate";

const KINDS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const link = (id, kind, target) => `<Relationship Id="r${id}" Type="${KINDS}/${kind}" Target="${target}"/>`;

/** An .xlsx file, from each sheet's name and rows of texts. */
export function workbook(sheets) {
  const cell = (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  const sheet = (rows) => rows.map((row, index) => `<row r="${index + 1}">${row.map(cell).join("")}</row>`).join("");
  const names = Object.keys(sheets);
  const list = names.map((name, id) => `<sheet name="${name}" sheetId="${id}" r:id="r${id}"/>`);
  const parts = [
    ["_rels/.rels", `<Relationships>${link(0, "officeDocument", "xl/workbook.xml")}</Relationships>`],
    ["xl/workbook.xml", `<workbook xmlns:r="${KINDS}"><sheets>${list.join("")}</sheets></workbook>`],
    [
      "xl/_rels/workbook.xml.rels",
      `<Relationships>${names.map((_, id) => link(id, "worksheet", `worksheets/${id}.xml`)).join("")}</Relationships>`,
    ],
    ...names.map((name, id) => [
      `xl/worksheets/${id}.xml`,
      `<worksheet><sheetData>${sheet(sheets[name])}</sheetData></worksheet>`,
    ]),
  ];
  const buffer = Buffer.from(zipSync(Object.fromEntries(parts.map(([path, xml]) => [path, strToU8(xml)]))));
  return { name: "Glosor.xlsx", mimeType: "application/octet-stream", buffer };
}

/** 25 ordinary pairs. */
export const WEEK =
  `frukost,breakfast;smörgås,sandwich;tallrik,plate;gaffel,fork;kylskåp,fridge;fönster,window;trappa,stairs;
  sovrum,bedroom;kudde,pillow;spegel,mirror;handduk,towel;tandborste,toothbrush;ryggsäck,backpack;suddgummi,eraser;
  läxa,homework;bibliotek,library;granne,neighbour;cykel,bicycle;trädgård,garden;väder,weather;paraply,umbrella;
  födelsedag,birthday;hungrig,hungry;att simma,to swim;att glömma,to forget`
    .split(/;\s*/)
    .map((pair) => pair.split(","));
