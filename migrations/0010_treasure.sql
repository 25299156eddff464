-- The treasure that is prepared for an encounter. What the party holds is in the camp's states.
CREATE TABLE hoards (
    fight_id INTEGER PRIMARY KEY REFERENCES fights (id) ON DELETE CASCADE,
    mark     TEXT NOT NULL, -- random; the camp keeps it once the treasure has been taken
    body     TEXT NOT NULL  -- as the GM typed it
) STRICT;

-- The number of the session that an entry is the recap of, or 0.
ALTER TABLE journal ADD COLUMN session INTEGER NOT NULL DEFAULT 0;
CREATE INDEX recaps ON journal (campaign_id, session) WHERE session > 0;
