"""The tables of what teaching changed."""

from affordance_training.few_shot.verdict import Verdict
from affordance_training.reporting.tables import TextTable, print_table

_FIGURES = {"Recall": "recall", "Precision": "precision", "Weighted F": "weighted_f"}


def print_verdict(verdict: Verdict) -> None:
    def change(before: float | None, after: float | None) -> str:
        return " > ".join("-" if each is None else f"{each:.2f}" for each in (before, after))

    rows = [
        [name, str(after.objects)]
        + [change(getattr(verdict.before[name], k), getattr(after, k)) for k in _FIGURES.values()]
        for name, after in verdict.after.items()
    ]
    print(f"Before > after, on {verdict.method}:")
    print_table(TextTable(("Class", "Objects", *_FIGURES), rows))
    by_change: dict[str, list[str]] = {}
    for name, share in sorted(verdict.kept.items(), key=lambda each: each[1] or 0):
        by_change.setdefault(change(1, share), []).append(name)
    print("The other classes, on the model's stored examples:")
    kept = [(", ".join(names), each) for each, names in by_change.items()]
    print_table(TextTable(("Class", "Keep their name"), kept))
