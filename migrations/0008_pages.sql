-- People, places, factions, things and notes.
CREATE TABLE pages (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign_id   INTEGER NOT NULL REFERENCES campaigns (id) ON DELETE CASCADE,
    key           TEXT NOT NULL, -- the title, without case or accents
    title         TEXT NOT NULL,
    kind          TEXT NOT NULL,
    shared        INTEGER NOT NULL,
    binned        INTEGER NOT NULL,
    revision      INTEGER NOT NULL,
    tags          TEXT NOT NULL, -- JSON
    aliases       TEXT NOT NULL, -- JSON: other names that links may use
    former_titles TEXT NOT NULL, -- JSON: for the links in a fight's history, which is never rewritten
    properties    TEXT NOT NULL, -- YAML: the part of an imported note's front matter that means nothing here
    sheet         TEXT NOT NULL, -- JSON
    body          TEXT NOT NULL  -- Markdown
) STRICT;
CREATE UNIQUE INDEX one_page_each ON pages (campaign_id, key) WHERE NOT binned;
CREATE INDEX pages_listed ON pages (campaign_id, binned, key, kind, shared);

-- What is prepared for an encounter outside its history, so that Undo leaves it alone.
CREATE TABLE rooms (
    fight_id INTEGER PRIMARY KEY REFERENCES fights (id) ON DELETE CASCADE,
    place_id INTEGER REFERENCES pages (id) ON DELETE SET NULL,
    revision INTEGER NOT NULL,
    body     TEXT NOT NULL -- Markdown
) STRICT;
CREATE INDEX rooms_by_place ON rooms (place_id);

-- What the GM is showing on the phones and the table display: a page or a picture.
CREATE TABLE shows (
    campaign_id INTEGER PRIMARY KEY REFERENCES campaigns (id) ON DELETE CASCADE,
    page_id     INTEGER REFERENCES pages (id) ON DELETE CASCADE,
    picture     TEXT NOT NULL
) STRICT;
CREATE INDEX shows_by_page ON shows (page_id);

-- A player's own notes. They go with the character, and so outlast a phone.
CREATE TABLE player_notes (
    campaign_id INTEGER NOT NULL REFERENCES campaigns (id) ON DELETE CASCADE,
    character   INTEGER NOT NULL,
    revision    INTEGER NOT NULL,
    body        TEXT NOT NULL,
    PRIMARY KEY (campaign_id, character)
) STRICT;

CREATE INDEX journal_listed ON journal (campaign_id, binned, at, id, shared, kind, fight_id);

-- All that follows is derived from the texts by internal/db/index.go, which also fills it for the existing ones.
-- An item is a page, an encounter or an entry, as one number: campaign << 40 | kind << 36 | id.

-- The names that each item has or mentions.
CREATE TABLE refs (
    campaign_id INTEGER NOT NULL,
    sort        TEXT NOT NULL,    -- name, tag, link, picture or combatant
    key         TEXT NOT NULL,
    item        INTEGER NOT NULL,
    public      INTEGER NOT NULL, -- whether the players can read it there
    PRIMARY KEY (campaign_id, sort, key, item)
) STRICT, WITHOUT ROWID;
CREATE INDEX refs_by_item ON refs (item);

-- Each item's words, by its number. The players' table is given nothing that they cannot read.
CREATE VIRTUAL TABLE all_words USING fts5(words, content='', contentless_delete=1, detail=none, tokenize='ascii');
CREATE VIRTUAL TABLE shared_words USING fts5(words, content='', contentless_delete=1, detail=none, tokenize='ascii');

CREATE TRIGGER forget_entry AFTER DELETE ON journal BEGIN
    DELETE FROM refs WHERE item = (old.campaign_id << 40) | (1 << 36) | old.id;
    DELETE FROM all_words WHERE rowid = (old.campaign_id << 40) | (1 << 36) | old.id;
    DELETE FROM shared_words WHERE rowid = (old.campaign_id << 40) | (1 << 36) | old.id;
END;

CREATE TRIGGER forget_encounter AFTER DELETE ON fights BEGIN
    DELETE FROM refs WHERE item = (old.campaign_id << 40) | (2 << 36) | old.id;
    DELETE FROM all_words WHERE rowid = (old.campaign_id << 40) | (2 << 36) | old.id;
END;

CREATE TRIGGER forget_page AFTER DELETE ON pages BEGIN
    DELETE FROM refs WHERE item = (old.campaign_id << 40) | (3 << 36) | old.id;
    DELETE FROM all_words WHERE rowid = (old.campaign_id << 40) | (3 << 36) | old.id;
    DELETE FROM shared_words WHERE rowid = (old.campaign_id << 40) | (3 << 36) | old.id;
END;
