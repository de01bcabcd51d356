# It has no widgets, and the synthesiser must be optimised in every build to keep up.
hexmarch_library(audio hexmarch_kit Qt6::Multimedia)
hexmarch_resources(hexmarch_audio sound/*.score sound/*.voices)
