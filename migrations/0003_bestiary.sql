-- A campaign's bestiary is its rule system's shipped sheets, with these rows laid over them.
CREATE TABLE bestiary (
    campaign_id INTEGER NOT NULL REFERENCES campaigns (id) ON DELETE CASCADE,
    key         TEXT NOT NULL, -- the name, without case or accents
    sheet       TEXT NOT NULL, -- JSON; {} hides the shipped sheet of that name
    PRIMARY KEY (campaign_id, key)
) STRICT;

-- The latest changes to each bestiary. Undo and Redo both exchange a change's rows for the present ones.
CREATE TABLE bestiary_changes (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign_id INTEGER NOT NULL REFERENCES campaigns (id) ON DELETE CASCADE,
    label       TEXT NOT NULL,
    undone      INTEGER NOT NULL DEFAULT 0,
    other_rows  TEXT NOT NULL -- JSON: sheets by key, with null where there was no row
) STRICT;
CREATE INDEX bestiary_changes_by_campaign ON bestiary_changes (campaign_id);
