target_sources(hexlens_cli PRIVATE verbs.cpp)
