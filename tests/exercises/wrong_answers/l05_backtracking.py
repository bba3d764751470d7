def never_goes_back(coins, total):
    taken = []
    for coin in coins:
        if sum(taken) + coin <= total:
            taken.append(coin)
    return taken if sum(taken) == total else None


def reuses_coins(coins, total):
    if total == 0:
        return []
    for coin in coins:
        if coin <= total and (rest := reuses_coins(coins, total - coin)) is not None:
            return [coin, *rest]


def tries_every_set(coins, total):
    if not coins:
        return None if total else []
    rest = tries_every_set(coins[1:], total - coins[0])
    return tries_every_set(coins[1:], total) if rest is None else [coins[0], *rest]


WRONG = {
    "backtrack.lists": [
        ({"SL": "G D B A", "NSL": "G D H A", "DE": "C F"}, "on NSL already"),
        ({"SL": "G D A", "NSL": "G H", "DE": "B E C F"}, "stays on NSL"),
        ({"SL": "G D A", "NSL": "G D H A", "DE": "F C E B"}, "newest entry first"),
    ],
    "backtrack.queens": [
        ({"dead": (3, 1, 4, 2), "next": (3, 1, 4, 7)}, "there is more"),
        ({"dead": (3, 1, 4, 2, 5), "next": (3, 1, 6)}, "too far"),
    ],
    "backtrack.dead": [
        ({"S": ["G", "A"], "A": ["G"]}, "DE stays empty"),
        ({"S": ["A", "G"], "A": ["S"]}, "straight to G"),
        ({"S": ["A"], "B": ["G"]}, "No path"),
    ],
    "backtrack.pay": [
        (never_goes_back, "go back"),
        (reuses_coins, "more often"),
        (tries_every_set, "as soon as it overshoots"),
        (lambda coins, total: coins, "add up to 12"),
    ],
}
