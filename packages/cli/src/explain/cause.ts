export interface Cause {
  /** Stable, for scripts. */
  code:
    | 'reserialised_json'
    | 'added_newline'
    | 'removed_newline'
    | 'changed_line_ends'
    | 'changed_encoding'
    | 'quoted_secret'
    | 'cut_secret'
    | 'other_secret'
    | 'key_decoding'
    | 'other_scheme'
    | 'clock'
    | 'timestamp_in_milliseconds'
    | 'body_truncated'
    | 'unreadable_headers'
    | 'not_an_event'
    | 'unknown'
  message: string
  fix: string
}

/** What the sender may have had, and the causes that would account for the difference. */
export interface Guess<Value> {
  value: Value
  causes: Cause[]
}
