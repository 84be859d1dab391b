target_sources(hexlens_ui PRIVATE packs.cpp)
