export const MB = 1024 * 1024

/** Every limit that input or a request can meet, in one place. docs/limits.md lists them. */
export const LIMITS = {
  requestSeconds: 20,
  /** The least that a download must receive per `requestSeconds`, so that a slow host cannot hold it open. */
  downloadStepBytes: 256_000,
  redirects: 5,
  requestsPerHost: 2,
  pagesPerList: 2000,
  /** RFC 9309, 2.5. */
  robotsBytes: 512_000,

  /** Sizes are counted after decompression. */
  cardBytes: 1 * MB,
  pageBytes: 15 * MB,
  votesBytes: 200 * MB,
  archiveBytes: 2048 * MB,
  /** A task's name may come after its benchmarks, so each top-level task is held whole. */
  archiveTaskBytes: 200 * MB,
  /** What is read from a zip, a tar.gz or a Parquet file, and so held in memory. */
  unpackedBytes: 200 * MB,
  archiveFiles: 50_000,
  parquetCells: 2_000_000,
  /** Arena's history is read in batches, of which one category is kept. */
  historyCells: 50_000_000,
  archiveSeconds: 10,
  yamlTokens: 1_500_000,
  yamlAliases: 100,
  scriptTokens: 1_000_000,
  aliasesPerBoard: 20,
  nestingDepth: 64,
  /** A browser nests no deeper. Past this or `htmlElements`, parsing would take quadratic time. */
  htmlDepth: 512,
  htmlElements: 100_000,
  /** More would tell a document's owner nothing new. */
  problemsPerDocument: 50,
  problemsPerPlace: 10,
  problemsPerSource: 200,

  tagsPerListing: 500,
  tagCharacters: 200,
  titleCharacters: 200,
  descriptionCharacters: 600,
  addressCharacters: 2000,
  /** How much of a README or page is kept for inference and the board's page. */
  textCharacters: 20_000,
  /** Files beside `app.py` that are read for a Space's About texts. */
  aboutFilesPerSpace: 3,
  documentedBoards: 2000,

  tableRows: 50_000,
  tableColumns: 500,
  fileColumns: 20_000,
  /** Over all the tables of a file. It bounds the time that reading takes. */
  tableCells: 1_000_000,
  jsonValues: 12_000_000,
  markdownMarks: 500_000,
  scriptBytes: 5 * MB,
  spreadsheetBytes: 30 * MB,
  raggedRows: 50_000,
  /** No name, header or figure is longer. Cutting there also bounds every pattern that reads a cell. */
  cellCharacters: 300,
  foundDatasetRows: 10_000,
  modelsInVotes: 2000,
  resultsPerBoard: 50,
  hintsPerBoard: 8,
  /** What is opened in search of a repository's results, and how large each file may be. */
  filesPerSearch: 10,
  foundFileBytes: 15 * MB,
  /** Of a folder with one JSON file for each model. In a repository, each costs a request. */
  filesPerFolder: 300,
  tablesPerPlace: 200,
  /** Each costs a request or more. */
  tablesPerPlatform: 20,
  hubModelsPerCrawl: 100,
  commitsPerFile: 300,
  /** Of a data set whose repository gives no archive. Each costs a request. */
  dataSetFiles: 200,

  /** A card at its limit, with room for the escapes of JSON or a form. */
  requestBytes: 3 * MB,
  queryCharacters: 300,
  filtersPerQuery: 100,
  resultsPerPage: 100,
  registrationsPerMinute: 20,
  /** Inspecting an address, and "check now". */
  fetchesPerMinute: 20,
  pastesPerMinute: 120,
  /** Of the worker's time, for one client's pastes, inspections, registrations and checks together. */
  workSecondsPerMinute: 20,
  fetchesAtOnce: 4,
  newSourcesPerDay: 50,
  waitingPerClient: 128,
  /** On the sign-in page and in the API together. Past it, even the right token waits. */
  wrongTokensPerMinute: 10,
  sessionHours: 12,
  shutdownSeconds: 20,

  /** The quota of a source that the public registered. Bytes are counted as stored, compressed. */
  tableBytesPerSource: 5 * MB,
  historyBytesPerSource: 5 * MB,
  modelsPerSource: 2000,
  setAsideDays: 7,
  stallSeconds: 300,

  tablesPerReply: 20,
  /** Paths and breaks follow this many of each snapshot's best rows, which bounds their cost. */
  rowsInHistory: 1000,
  standingsPerModel: 500,
  standingsPerFamily: 1000,
  boardsPerConsensus: 200,
  boardsPerComparison: 2000,
  boardsPerShortlist: 6,
  rowsPerShortlist: 200,
  entriesPerFeed: 50,

  arenaModels: 30,
  arenaQuestions: 2000,
  arenaTextCharacters: 50_000,
  arenaPauseSeconds: 120,
  /** An arena's file can change these five. */
  arenaPromptCharacters: 2000,
  arenaPromptTokens: 2000,
  arenaPromptsPerClient: 20,
  arenaPromptsPerDay: 200,
  arenaVotesPerClient: 500,
  arenaPromptSeconds: 90,
} as const
