hexlens_layer(report
    SOURCES
        captions.cpp catalog.cpp catalog_sections.cpp changes.cpp chat.cpp csv.cpp health.cpp inspection.cpp
        key_names.cpp piece_list.cpp step_report.cpp summary.cpp
    USES hexlens_game)
