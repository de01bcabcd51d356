hexmarch_library(ai hexmarch_rules)
