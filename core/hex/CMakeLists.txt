hexmarch_library(hex)
