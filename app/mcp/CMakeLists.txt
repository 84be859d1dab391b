hexlens_layer(mcp QT gui UNHURRIED SOURCES agent_context.cpp live_agent.cpp mcp_server.cpp tools.cpp pages.cpp requests.cpp schemas.cpp USES hexlens_operations)
