#pragma once

/// All that the command line must ask of the operating system, and neither C++ nor Qt offers.
namespace hexlens {

bool isStandardOutputATerminal();
bool isStandardErrorATerminal();

/// Call it before the application is made: the standard streams carry bytes as they are, and fonts need no
/// display.
void prepareConsoleProcess();

} // namespace hexlens
