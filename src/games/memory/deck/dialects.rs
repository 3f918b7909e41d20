//! Lists that are not CSV, rewritten line for line so that they are: Anki's, Quizlet's, and those typed in a document.

use super::cells::quoted;

/// In order of trust: the first that a line has divides it.
const TYPED: [&str; 6] = [" = ", " – ", " — ", " - ", " → ", ": "];
const ANKI_KEYS: [&str; 11] = [
    "separator",
    "html",
    "tags",
    "columns",
    "notetype",
    "deck",
    "if matches",
    "notetype column",
    "deck column",
    "tags column",
    "guid column",
];

/// What Anki's `#key:value` lines say about the rest.
#[derive(Default)]
pub struct Markup {
    is_html: bool,
    /// The columns that hold no part of a card, from 0.
    skipped: Vec<usize>,
}

impl Markup {
    pub fn clean(&self, cells: &[String]) -> Vec<String> {
        let kept = cells.iter().enumerate().filter(|(column, _)| !self.skipped.contains(column));
        kept.map(|(_, cell)| if self.is_html { without_html(cell) } else { cell.clone() }).collect()
    }
}

/// `text` has `\n` for its line ends.
pub fn as_csv(text: &str) -> (String, Markup) {
    let (mut lines, mut markup): (Vec<String>, _) = (text.lines().map(str::to_owned).collect(), Markup::default());
    let settings = lines.iter_mut().map_while(|line| anki_setting(line, &mut markup).then(|| line.clear())).count();
    let filled: Vec<&str> = text.lines().skip(settings).map(str::trim).filter(|line| !line.is_empty()).collect();
    if let [only] = filled[..]
        && let Some(cards) = cards_on_one_line(only)
    {
        lines = cards;
    } else if settings == 0 && is_typed(&filled) {
        for line in &mut lines {
            *line = typed_pair(line).map_or_else(|| quoted(line.trim()), row);
        }
    } else {
        let is_arabic = |line: &&mut String| !line.contains(['\t', ';', '"']);
        lines.iter_mut().filter(is_arabic).for_each(|line| *line = line.replace('؛', ";"));
    }
    (lines.join("\n"), markup)
}

fn row((one, other): (&str, &str)) -> String {
    [one.trim(), other.trim()].map(quoted).join("\t")
}

/// Says whether the line is one.
fn anki_setting(line: &str, markup: &mut Markup) -> bool {
    let setting = line.strip_prefix('#').and_then(|line| line.split_once(':'));
    let Some((key, value)) = setting.filter(|(key, _)| ANKI_KEYS.contains(key)) else { return false };
    markup.is_html |= (key, value.trim()) == ("html", "true");
    if key.ends_with(" column") {
        markup.skipped.extend(value.trim().parse::<usize>().ok().and_then(|column| column.checked_sub(1)));
    }
    true
}

fn without_html(cell: &str) -> String {
    let mut text = cell.replace("<br>", " ").replace("<div>", " ");
    for (open, close) in [("<", '>'), ("[sound:", ']')] {
        let mut parts = text.split(open);
        let first = parts.next().unwrap_or("");
        text = [first]
            .into_iter()
            .chain(parts.map(|part| part.split_once(close).map_or(part, |(_, rest)| rest)))
            .collect();
    }
    let entities = [("&nbsp;", " "), ("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&#x27;", "'"), ("&amp;", "&")];
    entities.iter().fold(text, |text, (entity, letter)| text.replace(entity, letter))
}

/// Quizlet can put semicolons between the cards, and a tab or a comma within each. It quotes nothing.
fn cards_on_one_line(line: &str) -> Option<Vec<String>> {
    let cards = line.split(';').filter(|card| !card.trim().is_empty());
    let rows: Vec<String> =
        cards.map(|card| card.split_once('\t').or_else(|| card.split_once(',')).map(row)).collect::<Option<_>>()?;
    (rows.len() > 2).then_some(rows)
}

/// Whether more lines are divided in a typed way than as CSV.
fn is_typed(lines: &[&str]) -> bool {
    let is_csv = |line: &str| {
        let has_tight_comma = line.split(',').zip(line.split(',').skip(1)).any(|(before, after)| {
            let is_decimal = before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric);
            !after.starts_with(' ') && (!is_decimal || !line.contains('='))
        });
        without_marker(line).contains(['\t', ';', '؛']) || line.starts_with('"') || has_tight_comma
    };
    let csv = lines.iter().filter(|line| is_csv(line)).count();
    let typed = lines.iter().filter(|line| !is_csv(line) && typed_pair(line).is_some()).count();
    let by_comma = lines.iter().filter(|line| line.contains(',') && typed_pair(line).is_none()).count();
    typed > csv.max(by_comma)
}

/// The line after a word processor's bullet or number, if a tab follows that.
fn without_marker(line: &str) -> &str {
    let is_marker = |marker: &str| {
        marker.trim_start_matches(char::is_numeric).chars().count() == 1 && !marker.ends_with(char::is_alphanumeric)
    };
    line.split_once('\t').filter(|(marker, _)| is_marker(marker)).map_or(line, |(_, rest)| rest)
}

fn typed_pair(line: &str) -> Option<(&str, &str)> {
    let line = without_marker(line.trim());
    let line = ["• ", "* ", "- ", "– "].iter().find_map(|bullet| line.strip_prefix(bullet)).unwrap_or(line);
    let has_sum = |sign: &str| {
        line.split(sign)
            .zip(line.split(sign).skip(1))
            .any(|(before, after)| before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric))
    };
    // In `9 - 4: 5`, the minus is part of the sum.
    let found = || TYPED.iter().filter(|sign| line.contains(**sign));
    let sign = found().find(|sign| **sign == " = " || !has_sum(sign)).or_else(|| found().next_back())?;
    if has_sum(sign) { line.rsplit_once(sign) } else { line.split_once(sign) }
}
