hexmarch_library(base tl::expected)
