#pragma once

#include "ui/window/desk.h"

namespace hexlens {

void askForDeckFile(const Desk& desk, const PieceId& deck);
void askWhereToSaveDeck(const Desk& desk, const QByteArray& cards);

} // namespace hexlens
