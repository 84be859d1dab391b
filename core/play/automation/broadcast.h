#pragma once

#include "core/play/keys/trait_keys.h"

namespace hexlens {

/// The pieces that a global command reaches.
struct Recipients {
    Asker sender;
    QString filter;
    QString target{}; ///< the pre-filter's fields
    QString deckCount = u"-1"_s;
    std::optional<MapIndex> onlyMap{};
    std::optional<int> range{};
    std::optional<Handle> onlyDeck{};

    /// Each piece is tested just before its turn, so it may be changed by those before it.
    void visit(Automation& play, const std::function<void(Handle)>& act) const;
};

/// A key for many pieces.
struct Broadcast {
    Recipients recipients;
    Key key;
    QStringList parameters;
    bool suppressesReports;
    bool suppressesSounds;

    static Broadcast of(const KeyCommand& sent);

    void send(Automation& play) const;
};

} // namespace hexlens
