"""Writes the JSON Schemas under schemas/ from the models. Run it after changing a model."""

from pathlib import Path

from rehearsal.packs.schemas import as_json, pack_schemas
from rehearsal_engine import game_names, rules_of

FOLDER = Path(__file__).parents[1] / "schemas"


def generated() -> dict[Path, bytes]:
    return {
        FOLDER / game / f"{name}.json": as_json(schema)
        for game in game_names()
        for name, schema in pack_schemas(rules_of(game)).items()
    }


def main() -> None:
    files = generated()
    for stale in set(FOLDER.glob("*/*.json")) - set(files):
        stale.unlink()
    for path, data in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    print(f"Wrote {len(files)} schemas to {FOLDER.name}/.")


if __name__ == "__main__":
    main()
