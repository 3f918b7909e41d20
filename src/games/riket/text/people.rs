//! Each rival's name, looks and voice, and the clues to their play.

use crate::common::lang::Phrase;
use crate::games::riket::duel::Flaw;
use crate::games::riket::world::{Character, Who};

/// All the words that belong to one rival.
pub(super) struct Voice {
    pub name: Phrase,
    /// Hints at the strategy.
    pub looks: Phrase,
    pub greeting: Phrase,
    /// What others say about the strategy.
    pub rumour: Phrase,
    /// How to beat it.
    pub answer: Phrase,
    pub remarks: [Phrase; 2],
    pub on_winning: Phrase,
    pub on_losing: Phrase,
}

impl Who {
    /// As it stands inside a sentence.
    pub fn name(self) -> Phrase {
        self.voice().name
    }

    pub(super) fn voice(self) -> &'static Voice {
        &VOICES[self as usize]
    }
}

impl Character {
    pub fn name(&self) -> Phrase {
        self.who.name()
    }

    pub fn description(&self) -> Phrase {
        self.who.voice().looks
    }
}

pub(super) fn flaw(flaw: Flaw) -> Phrase {
    match flaw {
        Flaw::TakesFirstFree => {
            Phrase("fyller brädet uppifrån, som en blankett", "fills in the board from the top, like a form")
        }
        Flaw::Mirrors => Phrase(
            "svarar mitt emot dig och tänker inte längre än så",
            "answers straight across from you and thinks no further",
        ),
        Flaw::MissesDiagonals => {
            Phrase("ser aldrig det som kommer på snedden", "never sees anything coming at a slant")
        }
        Flaw::MissesColumns => {
            Phrase("ser aldrig det som går rakt uppifrån och ner", "never sees anything that runs straight down")
        }
        Flaw::LovesEdges => Phrase(
            "håller sig till kanterna och klarar bara ett hot i taget",
            "keeps to the edges and can meet only one threat at a time",
        ),
        Flaw::LovesCorners => Phrase(
            "vill ha hörnen, glömmer mitten och klarar bara ett hot i taget",
            "wants the corners, forgets the centre and can meet only one threat at a time",
        ),
        Flaw::CentreThenCorners => Phrase(
            "tar mitten och sedan ett hörn, även när du har två hörn mitt emot varandra",
            "takes the centre and then a corner, even when you hold two opposite corners",
        ),
    }
}

static VOICES: [Voice; Who::ALL.len()] = [
    Voice {
        name: Phrase("tiggaren", "the beggar"),
        looks: Phrase(
            "Tiggaren har haft otur här i livet. Ena handen är borta, och på den andra finns bara två fingrar kvar.",
            "The beggar has been unlucky in life. One hand is gone, and the other has only two fingers left.",
        ),
        greeting: Phrase(
            "Folk säger att jag är förutsägbar. Jag visste att de skulle säga så.",
            "People call me predictable. I knew they would.",
        ),
        rumour: Phrase(
            "Tiggaren tar sax varje gång. Han har inte så mycket att välja på.",
            "The beggar picks scissors every time. He hasn't much choice.",
        ),
        answer: Phrase("Alltid sax. Ta sten.", "Always scissors. Play rock."),
        remarks: [
            Phrase("En gång hade jag allt. Sten också.", "I had it all once. Even rock."),
            Phrase("Alla tror att jag gör segertecken.", "Everyone thinks I'm making a victory sign."),
        ],
        on_winning: Phrase("Vann jag? Hur bar du dig åt?", "I won? How did you manage that?"),
        on_losing: Phrase("Nästa gång ska jag överraska dig.", "Next time I'll surprise you."),
    },
    Voice {
        name: Phrase("rockaren", "the rocker"),
        looks: Phrase(
            "Rockaren har nitar på lutan och näven i vädret. Den har inte öppnats sedan förra turnén.",
            "The rocker has studs on the lute and one fist in the air. It has not been unclenched since the last tour.",
        ),
        greeting: Phrase("Jag kan ett ackord, och det är det rätta.", "I know one chord, and it's the right one."),
        rumour: Phrase(
            "Rockaren kör sten, sten och som extranummer sten.",
            "The rocker plays rock, rock and, for an encore, rock.",
        ),
        answer: Phrase("Alltid sten. Ta påse.", "Always rock. Play paper."),
        remarks: [
            Phrase("Är ni med mig, Riket?", "Are you with me, Realm?"),
            Phrase("Mitt tidiga material var hårdare.", "My early stuff was harder."),
        ],
        on_winning: Phrase("Stenhårt!", "Rock solid!"),
        on_losing: Phrase("Hellre förlora än sälja sig.", "Better to lose than to sell out."),
    },
    Voice {
        name: Phrase("Enöga", "One-eye"),
        looks: Phrase(
            "Enöga bär lapp sedan en olycka med en sax och rör aldrig en sådan igen. Två lika saker går an, men tre ger utslag.",
            "One-eye has worn a patch since an accident with scissors, and will never touch them again. Two of a kind is bearable, but three bring on a rash.",
        ),
        greeting: Phrase(
            "Jag håller ett öga på dig. Mer kan jag inte lova.",
            "I'll keep an eye on you. I can't promise more.",
        ),
        rumour: Phrase(
            "Enöga tar aldrig sax, och aldrig samma sak tre gånger i rad.",
            "One-eye never picks scissors, and never the same thing three times running.",
        ),
        answer: Phrase(
            "Aldrig sax, aldrig tre lika i rad. Påse kan inte förlora.",
            "Never scissors, never three alike in a row. Paper cannot lose.",
        ),
        remarks: [
            Phrase("Spring aldrig med sax.", "Never run with scissors."),
            Phrase("Jag ser bara halva problemet.", "I only see half the problem."),
        ],
        on_winning: Phrase("Öga för öga.", "An eye for an eye."),
        on_losing: Phrase(
            "Det såg jag inte komma. Det kom från vänster.",
            "I didn't see that coming. It came from the left.",
        ),
    },
    Voice {
        name: Phrase("mjölnaren", "the miller"),
        looks: Phrase(
            "Mjölnaren är vit av mjöl och vevar med armen, varv efter varv, tre tag på varje och alltid åt samma håll.",
            "The miller is white with flour and cranks one arm round and round, three beats to a turn and always the same way.",
        ),
        greeting: Phrase(
            "Var sak har sin tur, och sedan har den sin tur igen.",
            "Everything has its turn, and then it has its turn again.",
        ),
        rumour: Phrase(
            "Mjölnaren mal på: sten, sax, påse, och så om igen.",
            "The miller grinds on: rock, scissors, paper, and round again.",
        ),
        answer: Phrase(
            "Sten, sax, påse, om och om igen. Ta det som mjölnaren nyss tog.",
            "Rock, scissors, paper, over and over. Play what the miller just played.",
        ),
        remarks: [
            Phrase("Det går runt, det går runt.", "What goes round comes round."),
            Phrase("Atjo! Där rök en limpa.", "Atchoo! There goes a loaf."),
        ],
        on_winning: Phrase("Först till kvarn!", "All grist to my mill!"),
        on_losing: Phrase("Nu fick jag så jag teg. Eller deg.", "Well, that's me through the mill."),
    },
    Voice {
        name: Phrase("narren", "the jester"),
        looks: Phrase(
            "Du kliar dig på näsan. Strax därpå kliar sig narren på näsan. Du slutar. Narren slutar.",
            "You scratch your nose. A moment later the jester scratches a nose too. You stop. The jester stops.",
        ),
        greeting: Phrase(
            "Goddag, säger du. Goddag, säger jag. Vilket material!",
            "Good day, say you. Good day, say I. What material!",
        ),
        rumour: Phrase(
            "Narren härmar bara det du tog i förra rundan.",
            "The jester just copies what you played in the last round.",
        ),
        answer: Phrase(
            "Härmar ditt förra drag. Ta det som slår ditt eget förra drag.",
            "Copies your last move. Play what beats your own last move.",
        ),
        remarks: [
            Phrase("Alla mina skämt är begagnade.", "All my jokes are second-hand."),
            Phrase("Ekot och jag är inte längre vänner.", "The echo and I are no longer speaking."),
        ],
        on_winning: Phrase("Du slog dig själv! Jag bara hjälpte till.", "You beat yourself! I only helped."),
        on_losing: Phrase("Jag vann! Nej, vänta, det var din replik.", "I won! No, wait, that was your line."),
    },
    Voice {
        name: Phrase("vakten", "the guard"),
        looks: Phrase(
            "Vakten är perfekt rustad mot det senaste anfallet. Om nästa står det inget i reglementet.",
            "The guard is perfectly armed against the most recent attack. The regulations say nothing about the next.",
        ),
        greeting: Phrase(
            "Halt! Mig lurar ingen på samma sätt två gånger i rad.",
            "Halt! Nobody fools me the same way twice running.",
        ),
        rumour: Phrase(
            "Vakten tar alltid det som hade slagit ditt förra drag.",
            "The guard always picks what would have beaten your last move.",
        ),
        answer: Phrase(
            "Slår ditt förra drag. Gå själv i ordningen sten, sax, påse.",
            "Beats your last move. Play in the order rock, scissors, paper.",
        ),
        remarks: [
            Phrase("Här finns inget att se. Cirkulera.", "Nothing to see here. Move along."),
            Phrase("Gårdagens tjuv ska få se på annat.", "Yesterday's thief is in for a shock."),
        ],
        on_winning: Phrase("Ordningen är återställd.", "Order is restored."),
        on_losing: Phrase("Det här hamnar i rapporten.", "This is going in my report."),
    },
    Voice {
        name: Phrase("prästen", "the priest"),
        looks: Phrase(
            "Prästen går tre steg fram, vänder och går samma tre steg tillbaka. Psalmerna sjungs först framlänges och sedan baklänges.",
            "The priest walks three steps, turns, and retraces the same three. Hymns are sung forwards and then backwards.",
        ),
        greeting: Phrase(
            "De sista skola bli de första, och sedan tvärtom.",
            "The last shall be first, and then the other way round.",
        ),
        rumour: Phrase(
            "Prästen mässar sten, sax, påse och sedan samma sak baklänges.",
            "The priest chants rock, scissors, paper, and then the same backwards.",
        ),
        answer: Phrase(
            "Sten, sax, påse, påse, sax, sten, om och om igen. Två rundor visar var i ramsan ni är.",
            "Rock, scissors, paper, paper, scissors, rock, over and over. Two rounds show where in the loop you are.",
        ),
        remarks: [
            Phrase("Om jag vinner, vem ska då viga oss?", "If I win, who does the service?"),
            Phrase("Amen. Nema.", "Amen. Nema."),
        ],
        on_winning: Phrase("Tack för ditt bidrag till kyrktaket.", "Thank you for your gift to the roof fund."),
        on_losing: Phrase("Jag förlåter dig. Om en stund.", "I forgive you. In a while."),
    },
    Voice {
        name: Phrase("gubben", "the old man"),
        looks: Phrase(
            "Gubben är skarp som en syl, men det tar en stund. Just nu ger han svar på tal om det du sa förrförra gången.",
            "The old man is sharp as a tack, given time. Just now he is crushing the point you made the time before last.",
        ),
        greeting: Phrase("Nej tack, jag har redan ätit. Va? Jaså, goddag!", "No thanks, I've eaten. Eh? Oh, good day!"),
        rumour: Phrase(
            "Gubben slår det du tog för två rundor sedan.",
            "The old man beats what you played two rounds ago.",
        ),
        answer: Phrase(
            "Slår det du tog för två rundor sedan. Ta två sten, två sax, två påse och börja om.",
            "Beats your move of two rounds ago. Play two rocks, two scissors, two papers, and start again.",
        ),
        remarks: [
            Phrase("Ha! Nu förstod jag narrens skämt.", "Ha! I've just got the jester's joke."),
            Phrase("På min tid hade vi bara sten.", "In my day we only had rock."),
        ],
        on_winning: Phrase("Säg till när vi börjar.", "Tell me when we start."),
        on_losing: Phrase("Vänta bara, om två rundor har jag dig.", "Just you wait, I'll have you in two rounds."),
    },
    Voice {
        name: Phrase("fogden", "the taxman"),
        looks: Phrase(
            "Fogden drar ett streck i liggaren för allt du gör. Det du har mest av slår han ner på.",
            "The taxman makes a tally in his ledger of all you do. Whatever you have most of, he comes down on.",
        ),
        greeting: Phrase("Har du några vanor att deklarera?", "Any habits to declare?"),
        rumour: Phrase(
            "Fogden räknar dina drag och slår det du har tagit oftast.",
            "The taxman counts your moves and beats the one you have used most.",
        ),
        answer: Phrase(
            "Slår ditt vanligaste drag, och vid lika det senaste av dem. Ta det som ditt vanligaste drag slår.",
            "Beats your most used move, and of equals the latest. Play what your most used move would beat.",
        ),
        remarks: [
            Phrase("Den där sucken är skattepliktig.", "That sigh is taxable."),
            Phrase("Kärlek är inte avdragsgill.", "Love is not deductible."),
        ],
        on_winning: Phrase("Vill du ha kvitto?", "Would you like a receipt?"),
        on_losing: Phrase("Vi får kalla det återbäring.", "We shall call it a refund."),
    },
    Voice {
        name: Phrase("spelerskan", "the gambler"),
        looks: Phrase(
            "Spelerskan byter aldrig lyckoamulett förrän den sviker. Alla hon bär har tillhört någon som slog henne.",
            "The gambler never changes a lucky charm until it fails her. Each one she wears belonged to someone who beat her.",
        ),
        greeting: Phrase("Man byter inte en vinnande hand, raring.", "Never change a winning hand, darling."),
        rumour: Phrase(
            "Spelerskan behåller sitt drag tills det förlorar. Då tar hon ditt.",
            "The gambler keeps her move until it loses. Then she takes yours.",
        ),
        answer: Phrase(
            "Behåller sitt drag tills det förlorar och tar då ditt. Slå hennes drag, och slå sedan ditt eget förra.",
            "Keeps her move until it loses, then takes yours. Beat her move, and from then on beat your own last.",
        ),
        remarks: [
            Phrase("Tre mot ett att tårtan rasar.", "Three to one the cake falls over."),
            Phrase("Jag kan sluta när jag vill. Ska vi slå vad?", "I can stop when I like. Want to bet?"),
        ],
        on_winning: Phrase("Tur? Jag kallar det talang.", "Luck? I call it talent."),
        on_losing: Phrase("Vilken fin taktik. Den tar jag.", "What a lovely tactic. I'll have it."),
    },
    Voice {
        name: Phrase("samlaren", "the collector"),
        looks: Phrase(
            "Samlaren har en låda med tre fack. Så fort två är fyllda kan samlaren bara tänka på det tredje.",
            "The collector carries a case with three slots. As soon as two are filled, only the third will do.",
        ),
        greeting: Phrase(
            "Det enda som intresserar mig är det som fattas.",
            "The only thing that interests me is what is missing.",
        ),
        rumour: Phrase(
            "Samlaren tar det som ingen av er visade sist. Efter oavgjort blir det samma igen.",
            "The collector picks what neither of you just showed. After a tie, it's the same again.",
        ),
        answer: Phrase(
            "Tar det som ingen visade, och samma igen efter oavgjort. När du väl har vunnit en runda: ta det som samlaren nyss tog.",
            "Plays what neither showed, and the same after a tie. Once you have won a round, play what the collector just played.",
        ),
        remarks: [
            Phrase("En tronarvinge har jag faktiskt ingen.", "I don't have an heir yet, as it happens."),
            Phrase("Rör inte! Den är i nyskick.", "Don't touch! It's in mint condition."),
        ],
        on_winning: Phrase("Just de här mynten saknade jag.", "Just the coins I was missing."),
        on_losing: Phrase("Ett nederlag! Ett sådant hade jag inte.", "A defeat! I didn't have one of those."),
    },
    Voice {
        name: Phrase("mästaren", "the champion"),
        looks: Phrase(
            "Mästaren värmer upp i valstakt med blicken på din hand: ett hugg, en spegling, en bugning. Ett hugg, en spegling, en bugning.",
            "The champion warms up in waltz time, eyes on your hand: a strike, a mirror, a bow. A strike, a mirror, a bow.",
        ),
        greeting: Phrase("Autografer efter bröllopet.", "Autographs after the wedding."),
        rumour: Phrase(
            "Mästaren växlar: slår ditt förra drag, härmar det och förlorar mot det.",
            "The champion takes turns: beating your last move, copying it, and losing to it.",
        ),
        answer: Phrase(
            "Slår, härmar och förlorar mot ditt förra drag, i tur och ordning. Runda två visar var i takten ni är.",
            "Beats, copies and loses to your last move, in turn. Round two shows where in the waltz you are.",
        ),
        remarks: [
            Phrase("Ett, två, tre. Ett, två, tre.", "One, two, three. One, two, three."),
            Phrase("Jag har försäkrat varje finger för sig.", "Each finger is separately insured."),
        ],
        on_winning: Phrase(
            "Du får berätta för barnbarnen att du mötte mig.",
            "You may tell your grandchildren you faced me.",
        ),
        on_losing: Phrase("Jag hade solen i handen.", "The sun was in my hand."),
    },
];
