"""How long a move takes to reach every phone, on loopback, with onlookers watching too.

It starts the real `rehearsal conduct --phones` in a process of its own, and plays random moves
from four phones. The clock runs from sending a move until the last phone has the whole new state.
"""

import asyncio
import json
import os
import random
import re
import sys
import time
from argparse import ArgumentParser
from contextlib import AsyncExitStack
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import NamedTuple

from aiohttp import ClientResponse, ClientSession, TCPConnector

GOAL_MS = 50
SEATS = 4
WHOLE_GAME = 2000
PAUSE = 0.05
"""Seconds between moves: far quicker than people, but each move is timed by itself."""


class Result(NamedTuple):
    moves: int
    onlookers: int
    p50_ms: float
    p95_ms: float
    onlookers_p95_ms: float
    """Until the last onlooker has it as well."""
    rounds_p95_ms: dict[int, float]


async def _next_state(stream: ClientResponse) -> tuple[float, bytes]:
    while not (message := await stream.content.readuntil(b"\n\n")).startswith(b"data: "):
        if not message:
            raise ConnectionError("The table closed a stream.")
    return time.perf_counter(), message.removeprefix(b"data: ")


async def _play(links: list[str], moves: int, onlookers: int, seed: int) -> Result:
    address, *seats = links
    chance, to_phones, to_all = random.Random(seed), [], []
    by_round: dict[int, list[float]] = {}
    async with AsyncExitStack() as stack:
        client = ClientSession(connector=TCPConnector(limit=0), read_bufsize=2**20)
        await stack.enter_async_context(client)
        pages = [*seats, *[address] * onlookers]
        streams = [await stack.enter_async_context(client.get(f"{p}/events")) for p in pages]
        arrived = await asyncio.gather(*map(_next_state, streams))
        for _ in range(moves):
            states = [json.loads(data) for _, data in arrived[:SEATS]]
            if states[0]["result"]:
                break
            link, state = next(each for each in zip(seats, states, strict=True) if each[1]["moves"])
            move = chance.choice(state["moves"])["move"]
            await asyncio.sleep(PAUSE)
            waiting, sent = asyncio.gather(*map(_next_state, streams)), time.perf_counter()
            body = {"do": "move", "text": move, "stamp": state["stamp"]}
            async with client.post(f"{link}/act", json=body, raise_for_status=True) as response:
                if (reply := await response.json())["kind"] != "done":
                    raise RuntimeError(f"{move} was refused: {reply['text']}")
            arrived = await waiting
            times = [1000 * (at - sent) for at, _ in arrived]
            to_phones.append(max(times[:SEATS]))
            to_all.append(max(times))
            by_round.setdefault(state["round"], []).append(to_phones[-1])
    rounds = {number: _p95(each) for number, each in by_round.items() if number and len(each) > 1}
    return Result(len(to_all), onlookers, median(to_phones), _p95(to_phones), _p95(to_all), rounds)


def _p95(times: list[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


async def _measure(game: str, moves: int, onlookers: int, seed: int, home: str) -> Result:
    flags = f"--game {game} --free --players {SEATS} --seed {seed} --plain"
    command = f"-m rehearsal conduct {flags} --phones --host 127.0.0.1 --port 0".split()
    pipe, env = asyncio.subprocess.PIPE, {**os.environ, "REHEARSAL_HOME": home}
    app = await asyncio.create_subprocess_exec(
        sys.executable, *command, stdin=pipe, stdout=pipe, env=env
    )
    assert app.stdin is not None and app.stdout is not None
    try:
        opening = await app.stdout.readuntil(b"Each link is for its owner")
        printed = asyncio.create_task(app.stdout.read())
        result = await _play(re.findall(r"http://\S+", opening.decode()), moves, onlookers, seed)
        printed.cancel()
        return result
    finally:
        app.stdin.close()
        await app.wait()


def measure(
    moves: int = WHOLE_GAME, onlookers: int = 50, game: str = "luthier", seed: int = 1
) -> Result:
    with TemporaryDirectory() as home:
        return asyncio.run(_measure(game, moves, onlookers, seed, home))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=WHOLE_GAME)
    parser.add_argument("--onlookers", type=int, default=50)
    parser.add_argument("--game", default="luthier")
    result = measure(**vars(parser.parse_args()))
    print(
        f"Move to all {SEATS} phones, {result.moves} moves, {result.onlookers} onlookers: "
        f"median {result.p50_ms:.1f} ms, 95th percentile {result.p95_ms:.1f} ms "
        f"(goal: under {GOAL_MS}). To every onlooker too: {result.onlookers_p95_ms:.1f} ms."
    )
    rounds = (f"{number}: {ms:.1f} ms" for number, ms in result.rounds_p95_ms.items())
    print(f"95th percentile by round: {', '.join(rounds)}.")


if __name__ == "__main__":
    main()
