target_sources(hexlens-cli PRIVATE verbs.cpp)
