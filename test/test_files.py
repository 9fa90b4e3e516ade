import pytest

from affordance_perception.errors import AffordanceError
from affordance_perception.files import refuse_to_replace
from affordance_perception.yaml_files import read_json, read_yaml

ALIASES = "a0: &a0 {x: 1}\n" + "".join(
    f"a{n + 1}: &a{n + 1} {{<<: [{', '.join([f'*a{n}'] * 9)}]}}\n" for n in range(12)
)


def test_two_outputs_cannot_share_a_name_however_it_is_spelt(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path)
    refuse_to_replace(tmp_path / "a", None, tmp_path / "b", None)
    for other in ("a", "link/a", "new/../a"):
        with pytest.raises(AffordanceError, match="two outputs"):
            refuse_to_replace(tmp_path / "a", tmp_path / other)


@pytest.mark.parametrize("levels", [150, 100_000])
@pytest.mark.parametrize(
    ("read", "name"), [(read_json, "a.json"), (read_yaml, "a.json"), (read_yaml, "a.yaml")]
)
def test_deep_nesting_gets_one_line(tmp_path, read, name, levels):
    (tmp_path / name).write_text('{"a": ' * levels + "1" + "}" * levels)
    with pytest.raises(AffordanceError, match="nested over 100 levels"):
        read(tmp_path / name)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.yaml", ALIASES, "over 1,000,000 values"),
        ("a.yaml", "a: &a [*a]", "nested over"),
        ("a.yaml", "a: 1\na: 2", "line 2 repeats the key a"),
        ("a.json", '{"a": 1, "a": 2}', "repeats the key a"),
    ],
    ids=["aliases", "loop", "repeat", "repeat in JSON"],
)
def test_what_would_explode_or_be_lost_is_refused(tmp_path, name, text, cause):
    (tmp_path / name).write_text(text)
    with pytest.raises(AffordanceError, match=cause):
        read_yaml(tmp_path / name)


def test_ordinary_aliases_work(tmp_path):
    (tmp_path / "a.yaml").write_text("a: &a {x: 1}\nb: {<<: *a, y: 2}")
    assert read_yaml(tmp_path / "a.yaml")["b"] == {"x": 1, "y": 2}
