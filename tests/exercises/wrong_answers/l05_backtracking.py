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


def largest_first(coins, total):
    return never_goes_back(sorted(coins, reverse=True), total)


def takes_empty_for_failure(coins, total):
    if total == 0:
        return []
    for i, coin in enumerate(coins):
        if coin <= total and (rest := takes_empty_for_failure(coins[i + 1 :], total - coin)):
            return [coin, *rest]


def cannot_pay_nothing(coins, total):
    return tries_every_order(coins, total) or None


def drops_equal_coins(coins, total):
    return tries_every_order(list(set(coins)), total)


def tries_every_order(coins, total, chosen=()):
    """Wasteful, but it does give up on a choice that overshoots."""
    if sum(chosen) > total or sum(chosen) + sum(coins) < total:
        return None
    if sum(chosen) == total:
        return list(chosen)
    for i, coin in enumerate(coins):
        found = tries_every_order(coins[:i] + coins[i + 1 :], total, (*chosen, coin))
        if found is not None:
            return found


def tries_every_order_for_each_size(coins, total):
    for _size in range(len(coins) + 1):
        found = tries_every_order(coins, total)
    return found


def by_table(coins, total):
    ways = {0: []}
    for coin in coins:
        ways |= {paid + coin: [*way, coin] for paid, way in ways.items() if paid + coin <= total}
    return ways.get(total)


WRONG = {
    "backtrack.lists": [
        ({"SL": "G D B A", "NSL": "G D H A", "DE": "C F"}, "on NSL already"),
        ({"SL": "G D A", "NSL": "G H", "DE": "B E C F"}, "stays on NSL"),
        ({"SL": "G D A", "NSL": "G D H A", "DE": "F C E B"}, "newest entry first"),
        ({"SL": "G D A", "NSL": "G D H A", "DE": "B C F E"}, "order in which they became CS"),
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
        (never_goes_back, "without going back"),
        (largest_first, "without going back"),
        (takes_empty_for_failure, "can be paid, with [2]"),
        (reuses_coins, "more often"),
        (tries_every_set, "more than 60,000 sums"),
        (lambda coins, total: coins, "add up to 12"),
    ],
}
BLAMELESS = {
    "backtrack.pay": [
        (takes_empty_for_failure, "When a choice fails"),
        (cannot_pay_nothing, "When a choice fails"),
        (drops_equal_coins, "When a choice fails"),
        (tries_every_order_for_each_size, "give up", "When a choice fails"),
    ]
}
RIGHT = {"backtrack.pay": [tries_every_order, by_table]}
