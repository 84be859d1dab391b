hexlens_layer(queries
    SOURCES
        captions.cpp catalog.cpp catalog_sections.cpp changes.cpp chat.cpp csv.cpp health.cpp inspection.cpp
        clocks_and_locks.cpp csv_reader.cpp inventory.cpp stack_view.cpp
        dice.cpp key_names.cpp odds.cpp report_pattern.cpp rolls.cpp
        piece_list.cpp piece_pairs.cpp ruler.cpp step_report.cpp summary.cpp vasl_report.cpp
        piece_faces.cpp play_marks.cpp search_doubts.cpp
    USES hexlens_game)
