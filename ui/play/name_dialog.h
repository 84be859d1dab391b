#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace hexlens {

/// Gives `use` the name that the player last gave, and asks for one if there is none.
void withPlayerName(QWidget* parent, const std::function<void(const QString&)>& use);

} // namespace hexlens
