#pragma once

#include <QString>

namespace hexlens {

/// A module's key as a player would say it: `70,130` is "Ctrl+F", and a named key is its name.
QString keyName(const QString& key);
/// The `keyName` of each key in a list.
QString keyListName(const QString& keys);

} // namespace hexlens
