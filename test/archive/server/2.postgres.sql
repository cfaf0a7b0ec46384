CREATE TABLE public.assignments (
    id text NOT NULL,
    class text NOT NULL,
    title text NOT NULL,
    game text NOT NULL,
    size integer NOT NULL,
    task text NOT NULL,
    allowed text NOT NULL,
    deadline bigint,
    created_at bigint NOT NULL
);
CREATE TABLE public.class_replays (
    assignment text NOT NULL,
    pupil text NOT NULL,
    item integer NOT NULL,
    packed text NOT NULL
);
CREATE TABLE public.class_work (
    assignment text NOT NULL,
    pupil text NOT NULL,
    item integer NOT NULL,
    tries integer NOT NULL,
    recent text NOT NULL,
    value bigint,
    helped integer NOT NULL,
    won_at bigint
);
CREATE TABLE public.classes (
    code text NOT NULL,
    name text NOT NULL,
    teacher text NOT NULL,
    types_names integer NOT NULL,
    revision bigint NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE public.entries (
    id bigint NOT NULL,
    board text NOT NULL,
    merit bigint NOT NULL,
    owner text NOT NULL,
    name text NOT NULL,
    name_key text NOT NULL,
    at bigint NOT NULL,
    imported integer NOT NULL
);
CREATE TABLE public.host_log (
    number bigint NOT NULL,
    at bigint NOT NULL,
    via text NOT NULL,
    act text NOT NULL,
    subject text NOT NULL,
    detail text NOT NULL
);
CREATE TABLE public.host_secrets (
    hash text NOT NULL,
    kind text NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE public.kysely_migration (
    name character varying(255) NOT NULL,
    "timestamp" character varying(255) NOT NULL
);
CREATE TABLE public.kysely_migration_lock (
    id character varying(255) NOT NULL,
    is_locked integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.ladder_replays (
    ladder text NOT NULL,
    id text NOT NULL,
    packed text NOT NULL
);
CREATE TABLE public.ladders (
    name_key text NOT NULL,
    name text NOT NULL,
    game text NOT NULL,
    mode text NOT NULL,
    rules integer NOT NULL,
    bots integer NOT NULL,
    games integer NOT NULL,
    standings text NOT NULL,
    published_at bigint NOT NULL
);
CREATE TABLE public.ledger (
    revision bigint NOT NULL,
    last_entry bigint NOT NULL
);
CREATE TABLE public.level_players (
    level text NOT NULL,
    player text NOT NULL,
    tries integer NOT NULL,
    recent text NOT NULL,
    tried_at bigint NOT NULL,
    merit bigint,
    won_at bigint
);
CREATE TABLE public.level_wins (
    level text NOT NULL,
    player text NOT NULL,
    packed text NOT NULL
);
CREATE TABLE public.likes (
    publication text NOT NULL,
    player text NOT NULL
);
CREATE TABLE public.lockers (
    pupil text NOT NULL,
    packed text NOT NULL
);
CREATE TABLE public.nodes (
    tree text NOT NULL,
    number integer NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.notes (
    board text NOT NULL,
    key text NOT NULL,
    text text NOT NULL
);
CREATE TABLE public.permits (
    player text NOT NULL,
    permit text NOT NULL
);
CREATE TABLE public.players (
    id text NOT NULL,
    token_hash text NOT NULL,
    name text NOT NULL,
    name_key text NOT NULL,
    name_locked integer NOT NULL,
    joined_at bigint NOT NULL,
    banned integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.publications (
    number bigint NOT NULL,
    id text NOT NULL,
    kind text NOT NULL,
    game text NOT NULL,
    rules integer NOT NULL,
    name text NOT NULL,
    author text NOT NULL,
    author_name text NOT NULL,
    search_key text NOT NULL,
    content text NOT NULL,
    par bigint,
    source text,
    version integer NOT NULL,
    published_at bigint NOT NULL,
    pack_only integer NOT NULL,
    hidden integer NOT NULL,
    withdrawn integer NOT NULL,
    plays integer NOT NULL,
    clears integer NOT NULL,
    likes integer NOT NULL,
    hardness integer NOT NULL
);
CREATE TABLE public.pupil_secrets (
    hash text NOT NULL,
    pupil text NOT NULL,
    kind text NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE public.pupils (
    id text NOT NULL,
    class text NOT NULL,
    "position" integer NOT NULL,
    name text NOT NULL,
    name_key text NOT NULL,
    player text,
    signed_in integer NOT NULL
);
CREATE TABLE public.removed_tokens (
    token_hash text NOT NULL
);
CREATE TABLE public.replays (
    entry bigint NOT NULL,
    packed text NOT NULL
);
CREATE TABLE public.reports (
    publication text NOT NULL,
    player text NOT NULL,
    reason text NOT NULL,
    at bigint NOT NULL,
    answered integer NOT NULL
);
CREATE TABLE public.room_replays (
    code text NOT NULL,
    round integer NOT NULL,
    number integer NOT NULL,
    packed text NOT NULL
);
CREATE TABLE public.rooms (
    code text NOT NULL,
    creator text NOT NULL,
    owner text NOT NULL,
    state text NOT NULL,
    changed_at bigint NOT NULL,
    closed integer NOT NULL,
    class text
);
CREATE TABLE public.server_facts (
    key text NOT NULL,
    value text NOT NULL
);
CREATE TABLE public.settings (
    key text NOT NULL,
    value text NOT NULL
);
CREATE TABLE public.suffixes (
    suffix text NOT NULL COLLATE pg_catalog."C",
    number bigint NOT NULL
);
CREATE TABLE public.tickets (
    id text NOT NULL,
    player text NOT NULL,
    board text NOT NULL,
    seed text NOT NULL,
    issued_at bigint NOT NULL,
    entry bigint,
    run_hash text
);
INSERT INTO public.assignments VALUES ('zccm9nbya32f', '6HPPVQDM', 'Work', 'dash', 2, '{"kind":"pack","pack":{"format":"recade-pack","version":1,"game":"dash","name":"Pack","author":"","levels":[{"format":"recade-level","version":1,"game":"dash","name":"Level 1","seed":"","level":{"tiles":"__^____","energy":21,"target":0}},{"format":"recade-level","version":1,"game":"dash","name":"Level 2","seed":"","level":{"tiles":"__^____","energy":22,"target":0}}]},"pars":[2,2]}', '{"hint":true,"auto":true,"undo":true}', NULL, 1798617244380);
INSERT INTO public.class_replays VALUES ('zccm9nbya32f', 'gan8zvyqvscm', 0, 'H4sIAAAAAAAAAy2OQYrDMBAE/1LnWXB2YQ/zleAVQp44IrIUJDkhGP99icmpoCm6e+NS6uI7SrXgJ/uqdk/+hfCw2mLJ6EmY/WIok29XhLoma0ceSr7EGd1YyvQ2kj0sIR/qRo+Hi3N/zjmHYNnq/EK/T0L3dbaODvsuNLMJBSHm+9obej4Pwg+jfDgKPYZbQwchJB+X90RZeyjHv2fJCC2UaujvLvjWYjuaxv0fiqwHousAAAA=');
INSERT INTO public.class_work VALUES ('zccm9nbya32f', 'gan8zvyqvscm', 0, 1, '[{"id":"bc553bffc05684d50908"}]', 2, 0, 1798617244398);
INSERT INTO public.classes VALUES ('6HPPVQDM', '7b', 'au4gscbrakhz', 0, 4, 1798617244355);
INSERT INTO public.entries VALUES (4, 'blocks.classic.1', -220, 'au4gscbrakhz', '李雷', '李雷', 1798617242730, 0);
INSERT INTO public.entries VALUES (5, 'blocks.classic.1', -190, 'meg72vf3x7tb', 'Алёна', 'алёна', 1798617242779, 0);
INSERT INTO public.entries VALUES (1, 'blocks.classic.1', -400, 'name:ana', 'Ana', 'ana', 1798617240512, 1);
INSERT INTO public.entries VALUES (3, 'blocks.classic.1', -100, 'name:old', 'Old', 'old', 1798617240512, 1);
INSERT INTO public.entries VALUES (2, 'blocks.classic.1', -900, 'name:이서연', '이서연', '이서연', 1798617240512, 1);
INSERT INTO public.entries VALUES (6, 'zap.voyage.1', -4800, 'v99v9cmjua5v', '=1+1', '=1+1', 1798617244035, 0);
INSERT INTO public.host_log VALUES (1, 1798617240511, 'command line', 'import-entries', 'blocks.classic.1', '3');
INSERT INTO public.host_log VALUES (2, 1798617241332, 'command line', 'publish-ladder', 'Finals', '');
INSERT INTO public.kysely_migration VALUES ('0001-rankings', '2026-12-30T07:54:34.803Z');
INSERT INTO public.kysely_migration VALUES ('0002-rooms', '2026-12-30T07:54:34.814Z');
INSERT INTO public.kysely_migration VALUES ('0003-hosting', '2026-12-30T07:54:34.830Z');
INSERT INTO public.kysely_migration VALUES ('0004-gallery', '2026-12-30T07:54:34.865Z');
INSERT INTO public.kysely_migration VALUES ('0005-classes', '2026-12-30T07:54:34.893Z');
INSERT INTO public.kysely_migration VALUES ('0006-ladders', '2026-12-30T07:54:34.899Z');
INSERT INTO public.kysely_migration_lock VALUES ('migration_lock', 0);
INSERT INTO public.ladder_replays VALUES ('finals', '2c0cd82bd6d73a3f', 'H4sIAAAAAAAAA+3RQYqDQBCF4auEty5BZxFIXSW4qLSlNNEup6s7wQTvPsRDzCq7n8fbfW+MlhcpYGQNMmiTdZ1lA+Gh2aMlcEeYZFEwXrKCkOusfszB0hgn8BuLDZ/DTW5b8wvCWHUGw1dNA3aCqw5gSNYkTQdCTGstDr5eW0JWL+jpm/+ak50upwv6nlBiuDu4JYRZ4vIRtVqCHepPSyB4sKzg87n7aXeCuEc/ACG1GPr9D72wZMZLAgAA');
INSERT INTO public.ladder_replays VALUES ('finals', 'ee58a1d8110921bb', 'H4sIAAAAAAAAA+3RQW6DQAyF4atEb20k2k2Dr4JYOINBo8KYjmdapRF3j+AK2Wb36+ntvgcmy6sUMLIGGbXJui1yB+FXs0dL4A/CLKuC8S8bCLku6uccLE1xBj+w2ngcbnK7Nz8gTFUXMHzTNGInuOoIhmRN0nyCENNWi4P7viVk9YKB3vlyznbpLh2GgVBi+HZwSwiLxPVQslqCnZJ/lkDwYFnBX2177XaCuEc/USC1GIb9Cauem3MfAgAA');
INSERT INTO public.ladders VALUES ('finals', 'Finals', 'zap', 'baby-q', 1, 1, 2, '[{"rank":1,"name":"coach","wins":2,"forfeits":0,"games":[{"replay":"2c0cd82bd6d73a3f","seed":"arena-1","level":null,"opponent":null,"won":true,"value":66120,"forfeit":null},{"replay":"ee58a1d8110921bb","seed":"arena-2","level":null,"opponent":null,"won":true,"value":70089,"forfeit":null}],"counted":2,"estimate":68104.5,"interval":{"low":42889.443,"high":93319.557}}]', 1798617241332);
INSERT INTO public.ledger VALUES (1, 6);
INSERT INTO public.level_players VALUES ('4m1phjs2uvhv', 'meg72vf3x7tb', 1, '[{"id":"d509f4dfe71633de02c9","spots":[2]}]', 1798617244322, NULL, NULL);
INSERT INTO public.level_players VALUES ('4m1phjs2uvhv', 'v99v9cmjua5v', 1, '[{"id":"bc553bffc05684d50908"}]', 1798617244294, 2, 1798617244294);
INSERT INTO public.level_wins VALUES ('4m1phjs2uvhv', 'v99v9cmjua5v', 'H4sIAAAAAAAAAy2OQYrDMBAE/1LnWXB2YQ/zleAVQp44IrIUJDkhGP99icmpoCm6e+NS6uI7SrXgJ/uqdk/+hfCw2mLJ6EmY/WIok29XhLoma0ceSr7EGd1YyvQ2kj0sIR/qRo+Hi3N/zjmHYNnq/EK/T0L3dbaODvsuNLMJBSHm+9obej4Pwg+jfDgKPYZbQwchJB+X90RZeyjHv2fJCC2UaujvLvjWYjuaxv0fiqwHousAAAA=');
INSERT INTO public.nodes VALUES ('blocks.classic.1 all', 0, '{"keys":[-900,2,-400,1,-220,4,-190,5,-100,3]}');
INSERT INTO public.nodes VALUES ('blocks.classic.1 best', 0, '{"keys":[-900,2,-400,1,-220,4,-190,5,-100,3]}');
INSERT INTO public.nodes VALUES ('zap.voyage.1 all', 0, '{"keys":[-4800,6]}');
INSERT INTO public.nodes VALUES ('zap.voyage.1 best', 0, '{"keys":[-4800,6]}');
INSERT INTO public.notes VALUES ('blocks.classic.1', 'imported 3-lyforg-1mljwwu', '2026-12-30T07:54:00.512Z');
INSERT INTO public.notes VALUES ('blocks.classic.1', 'restored', 'yes');
INSERT INTO public.players VALUES ('au4gscbrakhz', 'a016ec0fa9530a32ec7999144d0bdc1675305a73d37a5b95013b382a5199eb8a', '李雷', '李雷', 0, 1798617242406, 0);
INSERT INTO public.players VALUES ('h93hbguxuk5g', 'f7e05c966cfae1556bbb100f9ed2d9182e3ebf9ce9549b399ab83ef8384b65a6', 'Daring Tapir 78', 'daring tapir 78', 1, 1798617244366, 0);
INSERT INTO public.players VALUES ('meg72vf3x7tb', '3d715f6de07c73c96bc3686efc5c163edfc39148b6a45b2f32cfc284fb46635d', 'Алёна', 'алёна', 0, 1798617242472, 0);
INSERT INTO public.players VALUES ('v99v9cmjua5v', '1d46d61f4be4f9bd896d106430ec5ddb7412f736cd066a0829c2485f58abd60c', '=1+1', '=1+1', 0, 1798617242503, 0);
INSERT INTO public.publications VALUES (1, '4m1phjs2uvhv', 'level', 'dash', 1, 'Épines', 'au4gscbrakhz', '李雷', 'épines
李雷', '{"seed":"","level":{"tiles":"__^____","energy":21,"target":0}}', 2, NULL, 1, 1798617244059, 0, 0, 0, 2, 1, 0, 250);
INSERT INTO public.publications VALUES (2, '521ytsuh6vd5', 'level', 'dash', 1, 'とげ', 'au4gscbrakhz', '李雷', 'とげ
李雷', '{"seed":"","level":{"tiles":"__^____","energy":22,"target":0}}', 2, NULL, 1, 1798617244074, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.publications VALUES (3, 'zbza8aqf7s4l', 'level', 'beat', 1, 'Ritmo é李🎲', 'meg72vf3x7tb', 'Алёна', 'ritmo é李🎲
алёна', '{"seed":"","level":{"bpm":150,"song":12,"phrases":[".^^^....=^^^^....^^^.....^^^",".^^^...^^^...^^^.........^^^","..o...o//..^^^^^^^^.......^^^.....^^^",".^^^...^^^...^^^.........^^^","............#/............#/............#/............#/............#/..........*.#/............#/.^^^........#......^^^...^^^",".....###.....###/.....vvv.....vvv//.^^^.....^^^.....^^^.....^^^",".........................vvv///////.^^^.....^^^....u",".vvv.....vvv....v........vvv///////","..vvvv.......vvv...vvv...vvv//..o/////",".vvv.....vvv///////..............d.....s.....^^^^^^","..#.......#......#/..#.......v......#/..#..............#/..v..............v/..........^/..........#/..^.......#......^/..#.......#......#..c","..#/..#/..#/..#/..#/..#/..#/*.#......^^^.....^^^.....^^^"]}}', 2400, NULL, 1, 1798617244264, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.publications VALUES (4, '5nx9sjet48i7', 'pack', 'dash', 1, 'Два', 'au4gscbrakhz', '李雷', 'два
李雷', '["4m1phjs2uvhv","521ytsuh6vd5"]', NULL, NULL, 1, 1798617244341, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.pupils VALUES ('b5pct59k6fjw', '6HPPVQDM', 1, 'Chloé', 'chloé', NULL, 0);
INSERT INTO public.pupils VALUES ('gan8zvyqvscm', '6HPPVQDM', 2, '민준', '민준', 'h93hbguxuk5g', 1);
INSERT INTO public.pupils VALUES ('tjxdd9h4vht9', '6HPPVQDM', 3, 'Ben', 'ben', NULL, 0);
INSERT INTO public.replays VALUES (4, 'H4sIAAAAAAAAA02QzWrDMBCE32XOW0jkpBS9ivFBljZBRPba+kmbBr97kQ+1bsPOfCwzb9wkTiZDI7I1jj8iL8G8QHhyTF5m6DPhbiaGxhjEPhIIsQROu2Nlvvk79BuTuJqxwaTkbQ3Jd4LuB8JauFQPGyExO2isj/Vqp9+ydONPuebX6J4rCH5eSq5UfyK4KAsG6i+H/DrkWTX689CqIVWDqobtGrZr2Ev79Z8dCNnX4rrebDB+qoWlZCv7LkFSBiFZiQyt1Gkj1BXSXmXY/gBPX//VZgEAAA==');
INSERT INTO public.replays VALUES (5, 'H4sIAAAAAAAAA02QwW6DMBBE/2XOrhRMglr/CuLgmk1i1bDEa9NWEf8emUPwbbQzb7WzT1w5TjbBIJKzI31EWoL9h8JKUTzPMI3CzU4Eg+/A7kegEHMg2R3H89XfYJ6YeCwZF6yIdyXEvwLTDwqPTLl42BSEaCyrpPtr2/vlMemVuvVOF0lQ8POSU6H6k8IYecGg+vMhPw/Z6Ep3h9YVqStUV2xbsW3Fnt/soJB8KWvKzAXrp1KSc3K8/yLwfrA4jgTTfJ02hdJc9vOH7QUv6ut5WgEAAA==');
INSERT INTO public.replays VALUES (6, 'H4sIAAAAAAAAA42UzW6DMBCEXwXN2ZUAmz+/SpSDC4aiAKY2pEqjvHsV1JZ1AlKOw+LZmQ/kK2pjezVBwupSVfrN6rFTFzCctXWtGSAjhkb1GhLfagSDnTvtlselGeq2gbyiN9X9hbO5qEaDoZ51Bwk36qHCjcFpXUGiznU2xDx9LwZRfhSXz8ImYGiHcZ4c5OEQMjQmEIHAkf2KJEio8CbRKjIqioCvIqIGcZCuggfZKgSdCGqQ+tZ/YlInTScRPcPpJPUFqZDTpQWNw/04Ga2d7hjk/02tdhN9zrfYLAViujKhwiPNd0h71jk1KGiyyCedURxetYTu8ZaKLevnCulroDaBLAZ7QFIqHgxiGifageh9+IzGyV6Lk/jCQ7UJ/jGO2C33YMDpGa9PtMP6+Uc+MkxteXKQIUPZqba/XxRmnkqzXCZfZgCDK43VkCIPwxuDcq51y01wvP0AzHQzs5sEAAA=');
INSERT INTO public.suffixes VALUES ('épines', 1);
INSERT INTO public.suffixes VALUES ('pines', 1);
INSERT INTO public.suffixes VALUES ('ines', 1);
INSERT INTO public.suffixes VALUES ('nes', 1);
INSERT INTO public.suffixes VALUES ('es', 1);
INSERT INTO public.suffixes VALUES ('s', 1);
INSERT INTO public.suffixes VALUES ('李雷', 1);
INSERT INTO public.suffixes VALUES ('雷', 1);
INSERT INTO public.suffixes VALUES ('とげ', 2);
INSERT INTO public.suffixes VALUES ('げ', 2);
INSERT INTO public.suffixes VALUES ('李雷', 2);
INSERT INTO public.suffixes VALUES ('雷', 2);
INSERT INTO public.suffixes VALUES ('ritmo é李🎲', 3);
INSERT INTO public.suffixes VALUES ('itmo é李🎲', 3);
INSERT INTO public.suffixes VALUES ('tmo é李🎲', 3);
INSERT INTO public.suffixes VALUES ('mo é李🎲', 3);
INSERT INTO public.suffixes VALUES ('o é李🎲', 3);
INSERT INTO public.suffixes VALUES ('é李🎲', 3);
INSERT INTO public.suffixes VALUES ('李🎲', 3);
INSERT INTO public.suffixes VALUES ('🎲', 3);
INSERT INTO public.suffixes VALUES ('алёна', 3);
INSERT INTO public.suffixes VALUES ('лёна', 3);
INSERT INTO public.suffixes VALUES ('ёна', 3);
INSERT INTO public.suffixes VALUES ('на', 3);
INSERT INTO public.suffixes VALUES ('а', 3);
INSERT INTO public.suffixes VALUES ('два', 4);
INSERT INTO public.suffixes VALUES ('ва', 4);
INSERT INTO public.suffixes VALUES ('а', 4);
INSERT INTO public.suffixes VALUES ('李雷', 4);
INSERT INTO public.suffixes VALUES ('雷', 4);
INSERT INTO public.tickets VALUES ('en3ng7ncshk95vzcn4gp4kjv', 'v99v9cmjua5v', 'zap.voyage.1', 'f8e7n236b9n4ch9yq9r5', 1798617242792, 6, '639bce0769f499ff4bba3457630368c4bfc0444432fef117d513f84240219288');
INSERT INTO public.tickets VALUES ('sz3pncuc2vx9jpfup5hcx2cs', 'meg72vf3x7tb', 'blocks.classic.1', 'bs6x33h5qm2ve6vhe5st', 1798617242751, 5, '0b2a333c28fdced6a5e9b55b74fa3d46ad0c719f15fa349962565bcd3010ef7f');
INSERT INTO public.tickets VALUES ('wyskxtu9w5xja49qwy6djapm', 'au4gscbrakhz', 'blocks.classic.1', 'qkq5cmzup3bxu5tybdvq', 1798617242540, 4, '9cb120d66d82632349c2b43f3bc796d154d53832c639f122ac310e165b79c511');
ALTER TABLE ONLY public.assignments
    ADD CONSTRAINT assignments_key PRIMARY KEY (id);
ALTER TABLE ONLY public.class_replays
    ADD CONSTRAINT class_replays_key PRIMARY KEY (assignment, pupil, item);
ALTER TABLE ONLY public.class_work
    ADD CONSTRAINT class_work_key PRIMARY KEY (assignment, pupil, item);
ALTER TABLE ONLY public.classes
    ADD CONSTRAINT classes_key PRIMARY KEY (code);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.host_log
    ADD CONSTRAINT host_log_key PRIMARY KEY (number);
ALTER TABLE ONLY public.host_secrets
    ADD CONSTRAINT host_secrets_key PRIMARY KEY (hash);
ALTER TABLE ONLY public.kysely_migration_lock
    ADD CONSTRAINT kysely_migration_lock_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.kysely_migration
    ADD CONSTRAINT kysely_migration_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.ladder_replays
    ADD CONSTRAINT ladder_replays_key PRIMARY KEY (ladder, id);
ALTER TABLE ONLY public.ladders
    ADD CONSTRAINT ladders_key PRIMARY KEY (name_key);
ALTER TABLE ONLY public.level_players
    ADD CONSTRAINT level_players_key PRIMARY KEY (level, player);
ALTER TABLE ONLY public.level_wins
    ADD CONSTRAINT level_wins_key PRIMARY KEY (level, player);
ALTER TABLE ONLY public.likes
    ADD CONSTRAINT likes_key PRIMARY KEY (publication, player);
ALTER TABLE ONLY public.lockers
    ADD CONSTRAINT lockers_key PRIMARY KEY (pupil);
ALTER TABLE ONLY public.nodes
    ADD CONSTRAINT nodes_key PRIMARY KEY (tree, number);
ALTER TABLE ONLY public.notes
    ADD CONSTRAINT notes_key PRIMARY KEY (board, key);
ALTER TABLE ONLY public.permits
    ADD CONSTRAINT permits_key PRIMARY KEY (player, permit);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_token_hash_key UNIQUE (token_hash);
ALTER TABLE ONLY public.publications
    ADD CONSTRAINT publications_key PRIMARY KEY (number);
ALTER TABLE ONLY public.pupil_secrets
    ADD CONSTRAINT pupil_secrets_key PRIMARY KEY (hash);
ALTER TABLE ONLY public.pupils
    ADD CONSTRAINT pupils_key PRIMARY KEY (id);
ALTER TABLE ONLY public.removed_tokens
    ADD CONSTRAINT removed_tokens_key PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.replays
    ADD CONSTRAINT replays_pkey PRIMARY KEY (entry);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_key PRIMARY KEY (publication, player);
ALTER TABLE ONLY public.room_replays
    ADD CONSTRAINT room_replays_key PRIMARY KEY (code, round, number);
ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (code);
ALTER TABLE ONLY public.server_facts
    ADD CONSTRAINT server_facts_key PRIMARY KEY (key);
ALTER TABLE ONLY public.settings
    ADD CONSTRAINT settings_key PRIMARY KEY (key);
ALTER TABLE ONLY public.suffixes
    ADD CONSTRAINT suffixes_pkey PRIMARY KEY (suffix, number);
ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_pkey PRIMARY KEY (id);
CREATE INDEX assignments_of_class ON public.assignments USING btree (class, created_at);
CREATE INDEX classes_of_teacher ON public.classes USING btree (teacher);
CREATE INDEX entries_of_name ON public.entries USING btree (name_key, board, merit, id);
CREATE INDEX entries_of_owner ON public.entries USING btree (owner, board, merit, id);
CREATE INDEX level_players_by_age ON public.level_players USING btree (level, tried_at);
CREATE INDEX level_players_by_merit ON public.level_players USING btree (level, merit, won_at);
CREATE INDEX level_players_of_player ON public.level_players USING btree (player);
CREATE INDEX likes_of_player ON public.likes USING btree (player);
CREATE INDEX listed_by_game_hardness ON public.publications USING btree (kind, game, hardness, number) WHERE ((pack_only = 0) AND (hidden = 0) AND (withdrawn = 0));
CREATE INDEX listed_by_game_likes ON public.publications USING btree (kind, game, likes, number) WHERE ((pack_only = 0) AND (hidden = 0) AND (withdrawn = 0));
CREATE INDEX listed_by_game_number ON public.publications USING btree (kind, game, number) WHERE ((pack_only = 0) AND (hidden = 0) AND (withdrawn = 0));
CREATE INDEX listed_by_kind_hardness ON public.publications USING btree (kind, hardness, number) WHERE ((pack_only = 0) AND (hidden = 0) AND (withdrawn = 0));
CREATE INDEX listed_by_kind_likes ON public.publications USING btree (kind, likes, number) WHERE ((pack_only = 0) AND (hidden = 0) AND (withdrawn = 0));
CREATE INDEX listed_by_kind_number ON public.publications USING btree (kind, number) WHERE ((pack_only = 0) AND (hidden = 0) AND (withdrawn = 0));
CREATE INDEX players_by_age ON public.players USING btree (joined_at, id);
CREATE INDEX players_by_name ON public.players USING btree (name_key);
CREATE UNIQUE INDEX publications_by_id ON public.publications USING btree (id);
CREATE INDEX publications_hidden ON public.publications USING btree (number) WHERE (hidden = 1);
CREATE INDEX publications_of_author ON public.publications USING btree (author, kind, number);
CREATE INDEX publications_of_source ON public.publications USING btree (source, version);
CREATE INDEX pupils_of_class ON public.pupils USING btree (class, "position");
CREATE INDEX pupils_of_player ON public.pupils USING btree (player);
CREATE INDEX reports_by_age ON public.reports USING btree (answered, at);
CREATE INDEX rooms_by_age ON public.rooms USING btree (changed_at);
CREATE INDEX rooms_of_class ON public.rooms USING btree (class);
CREATE INDEX rooms_of_creator ON public.rooms USING btree (creator);
CREATE INDEX secrets_of_pupil ON public.pupil_secrets USING btree (pupil);
CREATE INDEX tickets_by_age ON public.tickets USING btree (issued_at);
CREATE INDEX tickets_of_player ON public.tickets USING btree (player, board);
CREATE INDEX work_of_pupil ON public.class_work USING btree (pupil);
