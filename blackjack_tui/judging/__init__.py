"""Whether a decision was right: the judge, a log's judged decisions, and advice."""
