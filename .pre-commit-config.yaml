# The hooks are the tools that `make env` installs, so they agree with `make lint`.
repos:
  - repo: local
    hooks:
      - id: ruff-check
        name: ruff check
        entry: .venv/bin/ruff check --fix --force-exclude
        language: system
        types: [python]
      - id: ruff-format
        name: ruff format
        entry: .venv/bin/ruff format --force-exclude
        language: system
        types: [python]
      - id: lint-imports
        name: import order between folders
        entry: env -u PYTHONPATH .venv/bin/lint-imports --no-cache
        language: system
        types: [python]
        pass_filenames: false
