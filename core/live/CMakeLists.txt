hexlens_layer(live QT gui UNHURRIED
    SOURCES
        crossing.cpp event.cpp ledger.cpp peer_channel.cpp relay.cpp rooms.cpp server_channel.cpp table.cpp
        table_asking.cpp table_steps.cpp wire.cpp
    USES hexlens_session)
target_compile_definitions(hexlens_live PRIVATE HEXLENS_VERSION="${PROJECT_VERSION}")
