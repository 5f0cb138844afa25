"""Times icepool or osrlib on one of the benchmark's tasks, and prints the result as JSON.

Each run is a fresh process, since icepool keeps what it has worked out.
"""

import json
import sys
import time
from typing import Any


def odds(count: int, sides: int, kept: int) -> dict[str, Any]:
    import icepool

    start = time.perf_counter()
    die = icepool.d(sides)
    result = count @ die if kept == count else die.highest(count, kept)
    seconds = time.perf_counter() - start
    whole = result.denominator()
    return {"seconds": seconds, "chances": [[total, ways / whole] for total, ways in result.items()]}


def fights(wanted: int) -> dict[str, Any]:
    """Through osrlib's own battle engine. Making the party and the session is not timed."""
    from osrlib.core.abilities import AbilityScore
    from osrlib.core.alignment import Alignment
    from osrlib.core.character import create_character
    from osrlib.core.rng import RngStreams
    from osrlib.core.ruleset import Ruleset
    from osrlib.crawl import commands
    from osrlib.crawl.adventure import Adventure, TownSpec
    from osrlib.crawl.dungeon import DungeonSpec, LevelSpec
    from osrlib.crawl.party import Party
    from osrlib.crawl.session import GameSession

    model = create_character(
        name="Al",
        class_id="fighter",
        alignment=Alignment.LAWFUL,
        ruleset=Ruleset(),
        stream=RngStreams(master_seed=2).get("party"),
        purchases=[("sword", 1), ("chainmail", 1)],
        equip_ids=["sword", "chainmail"],
    ).character
    model = model.model_copy(update={"scores": dict.fromkeys(AbilityScore, 10), "max_hp": 8, "current_hp": 8})
    level = LevelSpec(number=1, width=1, height=1, entrance=(0, 0), edges={})
    town = TownSpec(name="Town", travel_turns={"cave": 1})
    adventure = Adventure(name="Duel", town=town, dungeons=(DungeonSpec(id="cave", name="Cave", levels=(level,)),))

    seconds, rounds = 0.0, 0
    for seed in range(wanted):
        party = Party(members=[model.model_copy(deep=True, update={"name": name}) for name in "ABCD"])
        session = GameSession.new(party, adventure, seed=seed, ruleset=Ruleset(formation_width_limit=False))
        session.execute(commands.EnterDungeon(dungeon_id="cave"))
        start = time.perf_counter()
        assert session.execute(commands.SpawnMonsters(template_id="goblin", count_fixed=6, distance_feet=5)).accepted
        if session.mode is commands.SessionMode.ENCOUNTER:
            assert session.execute(commands.EngageBattle()).accepted
        while session.mode is commands.SessionMode.BATTLE:
            group = session.encounter.groups[0]
            able = [member for member in session.party.members if member.current_hp > 0]
            orders = tuple(
                commands.BattleDeclaration(character_id=one.id, action="attack", target_group_id=group.id, weapon_id="sword")
                for one in able
            )
            if not session.execute(commands.ResolveBattleRound(declarations=orders)).accepted:
                break  # The goblins have run out of reach.
            rounds += 1
        seconds += time.perf_counter() - start
    return {"seconds": seconds / wanted, "rounds": rounds / wanted}


if __name__ == "__main__":
    task, figures = sys.argv[1], [int(figure) for figure in sys.argv[2:]]
    print(json.dumps(odds(*figures) if task == "odds" else fights(*figures)))
