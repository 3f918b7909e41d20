//! What the creature book tells: old Nordic folklore, retold for children.

use crate::common::lang::Phrase;
use crate::games::vasenjakt::species::Species;

pub fn lore(species: Species) -> Phrase {
    match species {
        Species::Skogsra => Phrase(
            "Hon vaktar skogen och alla dess djur. Framifrån ser hon ut som en människa, men rävsvansen avslöjar henne. Har hon lett dig vilse? Vänd tröjan ut och in!",
            "She guards the forest and all its animals. From the front she looks human, but the fox tail gives her away. Has she led you astray? Turn your jumper inside out!",
        ),
        Species::Mossvatte => Phrase(
            "Vättarna bor under marken, alldeles intill oss. Den här har sovit så länge att det växer svamp på huvudet. Ropa ”se upp!” innan du häller ut varmt vatten.",
            "Wights live under the ground, right next to us. This one has slept so long that a toadstool grew on its head. Call “look out!” before you pour hot water away.",
        ),
        Species::Askfru => Phrase(
            "Hon bor i den äldsta asken och slår ut sist av alla om våren. Den som vattnar hennes rötter får tur hela året. Bryt aldrig en kvist utan att fråga.",
            "She lives in the oldest ash tree and is the last to come into leaf in spring. Water her roots and you will be lucky all year. Never snap a twig without asking.",
        ),
        Species::Skvader => Phrase(
            "Hare fram och tjäder bak. Den dök upp i en jägares skröna i Medelpad och har vägrat försvinna sedan dess. Den kan aldrig välja mellan att skutta och flyga.",
            "Hare in front and wood grouse behind. It turned up in a Swedish hunter's tall tale and has refused to leave since. It can never choose between hopping and flying.",
        ),
        Species::Gloso => Phrase(
            "En sugga med glödande ögon och rygg som en såg. Hon rusar över de skånska åkrarna om natten. Lämna några ax och äpplen åt henne, så grymtar hon nöjt.",
            "A sow with glowing eyes and a back like a saw. She charges across the southern fields by night. Leave her some grain and apples, and she grunts with joy.",
        ),
        Species::Nacken => Phrase(
            "Han spelar fiol i forsen, så vackert att både bord och stolar börjar dansa. De bästa spelmännen sägs ha lärt sig av honom. Lyssna gärna, men stanna på land.",
            "He plays his fiddle in the rapids, so well that tables and chairs begin to dance. The best fiddlers are said to be his pupils. Do listen, but stay on dry land.",
        ),
        Species::Backahast => Phrase(
            "En skimrande vit häst som stiger ur bäcken när dimman ligger tät. Ryggen blir längre för varje ryttare, så en hel skolklass får plats. Tacka ändå nej till ridturen.",
            "A shimmering white horse that rises from the brook in thick mist. Its back grows longer for every rider, so a whole class would fit. Say no to the ride all the same.",
        ),
        Species::Storsjoodjur => Phrase(
            "Två troll kokade en kittel i många år, tills det här hoppade ut och dök i Storsjön. Det är mycket blygt. Därför blir alla bilder på det suddiga.",
            "Two trolls boiled a cauldron for years, until this leapt out and dived into Lake Storsjön. It is very shy. That is why every photo of it is blurred.",
        ),
        Species::Kraken => Phrase(
            "Norska fiskare tog den för en ö och gick i land. När den dyker bildas en väldig virvel. Egentligen vill den bara kramas, med alla armarna på en gång.",
            "Norwegian fishers took it for an island and went ashore. When it dives, it leaves a mighty whirlpool. All it really wants is a hug, with every arm at once.",
        ),
        Species::Havsfru => Phrase(
            "Hon rår över vågorna och vallar sina kor på havets botten. Ge henne en vante när hon fryser, så varnar hon dig innan stormen kommer.",
            "She rules the waves and herds her cows on the sea bed. Give her a mitten when she is cold, and she will warn you before the storm comes.",
        ),
        Species::Bergtroll => Phrase(
            "Trollen bor inne i berget med allt sitt guld. De är starka, men lätta att lura. I solsken blir de till sten, så titta noga på nästa mossiga bumling.",
            "Trolls live inside the mountain with all their gold. They are strong, but easy to trick. Sunshine turns them to stone, so look closely at the next mossy boulder.",
        ),
        Species::Jatte => Phrase(
            "Jättar tål inte klockklang och kastar stenblock mot tornen. Som tur är siktar de uselt. Det är därför det ligger stora stenar mitt ute på åkrarna.",
            "Giants cannot stand the sound of bells, and hurl boulders at the towers. Luckily their aim is dreadful. That is why big rocks lie in the middle of fields.",
        ),
        Species::Dvarg => Phrase(
            "Ingen smider som dvärgarna. De gjorde Tors hammare och ett skepp som går att vika ihop och stoppa i fickan. Ekot i berget är de som svarar dig.",
            "Nobody forges like the dwarves. They made Thor's hammer, and a ship that folds up to fit a pocket. The echo in the mountain is them answering you.",
        ),
        Species::Gardstomte => Phrase(
            "Han sköter gården medan alla sover och är starkare än han ser ut. Som lön vill han ha en skål gröt till jul. Glöm för allt i världen inte smörklicken.",
            "He looks after the farm while everyone sleeps, and is stronger than he looks. His wage is one bowl of porridge at Yule. Whatever you do, remember the butter.",
        ),
        Species::Lindorm => Phrase(
            "En väldig orm som ruvar på skatter under gamla lindar. När den har bråttom biter den sig i svansen och rullar som ett hjul. Att bromsa har den aldrig lärt sig.",
            "A huge serpent that broods on treasure under old lime trees. In a hurry, it bites its own tail and rolls like a hoop. It has never learned to brake.",
        ),
        Species::Lyktgubbe => Phrase(
            "Ett litet ljus som guppar över myren om kvällen. Han letar efter en gränssten som han flyttade för länge sedan. Ber du snällt lyser han dig hela vägen hem.",
            "A little light that bobs over the marsh at dusk. He is looking for a boundary stone that he moved long ago. Ask nicely, and he will light you all the way home.",
        ),
        Species::Flogdrake => Phrase(
            "Den far som en brinnande strimma mellan bergen där den gömmer sitt silver. Många tar den för ett stjärnfall. Varje kväll räknar den sina slantar två gånger.",
            "It streaks in flames between the hills where it hides its silver. Many take it for a shooting star. Every evening it counts its coins twice.",
        ),
        Species::Gullinkambe => Phrase(
            "Tuppen med guldkammen bor hos gudarna och väcker hjältarna i Valhall. Han har aldrig försovit sig. Ingen annan där har fått chansen heller.",
            "The rooster with the golden comb lives with the gods and wakes the heroes of Valhalla. He has never overslept. Nobody else there has had the chance.",
        ),
        Species::Solvarg => Phrase(
            "Vargen Sköll jagar solen över himlen, dag efter dag. Ibland hinner han ikapp, och då blir det mörkt en stund. Sedan bränner han tungan och släpper.",
            "The wolf Sköll chases the sun across the sky, day after day. Now and then he catches up, and all goes dark for a while. Then he burns his tongue and lets go.",
        ),
        Species::Julbock => Phrase(
            "Långt före jultomten var det bocken som kom med klapparna. Han är gjord av årets sista kärve och pyr alltid lite i ena änden. Det tar han med ro.",
            "Long before Father Christmas, it was the goat who brought the presents. He is made of the year's last sheaf and always smoulders at one end. It does not bother him.",
        ),
        Species::Mara => Phrase(
            "Hon smiter in genom nyckelhålet, trasslar till ditt hår och blandar ihop dina drömmar. Strö linfrön vid sängen. Då måste hon räkna dem, och somnar själv.",
            "She slips in through the keyhole, tangles your hair and muddles your dreams. Scatter flax seeds by the bed. She has to count them, and falls asleep herself.",
        ),
        Species::Nattramn => Phrase(
            "En svart fågel som flyger österut hela natten och gnisslar som ett osmort vagnshjul. Genom hålet i vingen syns stjärnorna. Det är oartigt att kika.",
            "A black bird that flies east all night, creaking like an unoiled cart wheel. The stars show through the hole in its wing. It is rude to peek.",
        ),
        Species::Kyrkogrim => Phrase(
            "Varje gammal kyrka har sin väktare, ofta i ett lamms skepnad. Den går sin runda vid midnatt och skrämmer bort tjuvar. Ringer klockan av sig själv vet du vem det är.",
            "Every old church has its guardian, often in the shape of a lamb. It does its round at midnight and scares off thieves. If the bell rings by itself, you know who it is.",
        ),
        Species::Bjara => Phrase(
            "Ett garnnystan som har fått liv. Det rullar till grannens ladugård och dricker sig klotrunt på mjölk. På hemvägen spiller det alltid, så det är lätt att spåra.",
            "A ball of yarn that has come alive. It rolls to the neighbour's barn and drinks itself round on milk. It always spills on the way home, so it is easy to track.",
        ),
        Species::Gast => Phrase(
            "Gasten tjuter i mörkret och liftar med vagnar, som då blir tunga som bly. Mest vill den ha sällskap. Vid första tuppgalet måste den hem och sova.",
            "It howls in the dark and hitches rides on carts, which grow as heavy as lead. Mostly it wants company. At the first cockcrow it has to go home to bed.",
        ),
        Species::Alva => Phrase(
            "När dimman virvlar över ängen är det älvorna som dansar. På morgonen syns en ring i gräset. Dansar du med i en minut kan det ha gått ett helt år.",
            "When mist swirls over the meadow, the fairies are dancing. In the morning there is a ring in the grass. Join in for a minute, and a whole year may have passed.",
        ),
        Species::Ratatosk => Phrase(
            "Ekorren kilar upp och ner i världsträdet med skvaller mellan örnen i toppen och draken vid roten. Han lägger alltid till lite själv på vägen.",
            "This squirrel scurries up and down the world tree with gossip between the eagle at the top and the dragon at the root. He always adds a little on the way.",
        ),
        Species::Sleipner => Phrase(
            "Odens grå häst har åtta ben och springer lika lätt på luft som på hav. Ingen är snabbare. Att sko honom tar däremot hela dagen.",
            "Odin's grey horse has eight legs, and runs as easily on air as on sea. Nobody is faster. Shoeing him, however, takes all day.",
        ),
        Species::Hrasvelg => Phrase(
            "En jätte i örnhamn som sitter längst bort vid himlens kant. All världens vind kommer från hans vingar. Är det stiltje har han nickat till.",
            "A giant in the shape of an eagle, who sits at the far edge of the sky. All the world's wind comes from his wings. On a calm day he has dozed off.",
        ),
        Species::Rimturs => Phrase(
            "Rimtursarna föddes ur isen innan världen fanns. En enda utandning ger frost på alla fönster i byn. Den här längtar efter att någon gång få smaka varm choklad.",
            "The frost giants were born of the ice before the world began. One breath frosts every window in the village. This one longs to taste hot chocolate just once.",
        ),
    }
}
