"""The widgets that pages and dialogs are built from.

Start with `pages`, for the frame of a page, and with `labels`, `controls` and `layouts`. Then:

- Pictures, and buttons that are pictures: `tiles`.
- Lists that can grow: `tile_list` (tiles to press), `gallery` (items to select) and `text_table`.
- A choice with every option in view: `segments` on a page, and `options` in a dialog.
- Typed numbers and dates: `number_fields` and `dates`.
- Charts: `charts`.
- Message boxes, questions and file dialogs: `messages` and `file_dialogs`.
- Slow work on a background thread: `tasks` and `task_progress`.
"""
