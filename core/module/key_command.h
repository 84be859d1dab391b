#pragma once

#include "core/base/ids.h"
#include "core/base/xml.h"

#include <QStringList>

namespace hexlens {

/// Sends a key to many pieces. Here and in the other components, a key is text as the module stores it.
struct KeyCommand {
    QString key;
    QString filter;
    QString target;    ///< the fields of the test that comes before the filter
    QString deckCount; ///< a formula for how many cards of each deck are reached; -1 for all
    std::optional<MapIndex> map;
    bool staysOnMap;
    QStringList parameters;
    bool suppressesReports;
    bool suppressesSounds;
    QString reportFormat;

    static KeyCommand read(const Element& element, std::optional<MapIndex> map);
};

/// What the module does by itself when a game starts, or when a player changes sides.
struct StartupCommand {
    enum class When : std::uint8_t { EachLaunch, FirstLaunch, OncePerGame, SideChange };

    When when;
    KeyCommand keyCommand;
    std::optional<QString> hotkey; ///< is sent in place of the key command

    static StartupCommand read(const Element& element, std::optional<MapIndex> map);
};

} // namespace hexlens
