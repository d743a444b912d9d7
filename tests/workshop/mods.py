"""Mods to test with."""

NEW_THINGS = {
    "pits": ({"pits/numbers.toml": "fatal_wounds = 2"}, {}),
    "sands": (
        {
            "sands/weapons.toml": '[flail]\nname = "Flail"\nlength = 2',
            "sands/classes.toml": '[murmillo]\nweapon = "flail"',
        },
        {},
    ),
    "duel": (
        {
            "duel/weapons.toml": """
                flail = { name = "Flail", class = "C", weight = 9, small = 3, large = 7 }
            """,
            "duel/gladiators.toml": '[brute]\nweapons = ["flail"]',
        },
        {},
    ),
    "hunt": (
        {
            "hunt/foes.toml": """
                [[foe]]
                id = "hyena"
                name = "Hyena"
                about = "It laughs."
                health = 14
                [[foe.stances]]
                poise = 8
                protection = 0
                [[foe.stances.intents]]
                id = "cackle"
                name = "Cackle"
                aim = "quarry"
                blows = [{ name = "Nip", dice = [6], damage = 4 }]
            """,
            "hunt/encounters.toml": """
                [hyenas]
                name = "Hyenas"
                about = "One of them."
                arena = "venatio"
                packs = [
                    { foes = ["hyena"] }, { foes = ["hyena"] },
                    { foes = ["hyena"] }, { foes = ["hyena"] },
                ]
            """,
        },
        {"encounter": "hyenas"},
    ),
    "roses": (
        {
            "roses/cards.toml": """
                [[each]]
                id = "hammer"
                name = "Hammer"
                category = "attack"
                copies = 30
                counters = ["dodge"]
                texts = [[{ verb = "wound", amount = 2 }]]
            """
        },
        {"events": 1},
    ),
}
"""For each game: the files of a mod, and the options that bring it into play."""


def mod_in(folder, files, name="Trial"):
    for key, content in {"mod.toml": f'name = "{name}"', **files}.items():
        (folder / key).parent.mkdir(parents=True, exist_ok=True)
        (folder / key).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder
