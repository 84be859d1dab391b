#pragma once

#include "core/base/ids.h"
#include "core/base/result.h"
#include "core/game/scenario_info.h"

#include <QMap>
#include <QSet>
#include <QStringList>

#include <variant>

/// What VASL's own commands keep besides pieces and boards.
namespace hexlens {

/// The chits that decide whether off-board artillery gets through.
struct ArtilleryPile {
    struct Chits {
        int red;
        int black;

        bool operator==(const Chits&) const = default;
    };

    PlayerId owner;
    QString label;
    std::optional<Chits> chits; ///< the viewpoint filter leaves them to the owner, as it does the label
    QString drawn;              ///< a letter for each, `r` or `b`
    QStringList observer{};     ///< his hex and level, which are the owner's secret too

    /// As the commands of the piles have it.
    QString write() const;

    bool operator==(const ArtilleryPile&) const = default;
};

/// Joins a gun to the target that it has acquired.
struct PieceLink {
    PieceId from;
    PieceId to;

    bool operator==(const PieceLink&) const = default;
};

struct VaslNews {
    struct Artillery {
        enum class Change : char { Add = '+', Draw = 'D', Remove = '-' };

        Change change;
        int position; ///< in the list of piles, which closes up when one is removed
        ArtilleryPile pile{};

        QString write() const;
    };
    struct Link {
        PieceLink link;
        bool isMade;

        QString write() const;
    };
    struct DoubleBlind {
        bool isOn;
    };

    struct BlindPlayer {
        QString name;
        PlayerId password;
    };

    /// Hidden fortifications that an enemy has come to see.
    struct Reveal {
        QList<PieceId> pieces;
    };

    /// Sets a global property, such as the one that turns the night's shade on.
    struct Switch {
        QString property;
        bool isOn;

        /// None if VASL has no command for the property.
        std::optional<QString> write() const;
    };

    std::variant<std::monostate, ScenarioInfo, Artillery, Link, DoubleBlind, BlindPlayer, Reveal, Switch>
        content{};

    /// Whether a save holds its effect in pieces and properties. Repeating it there could undo a later
    /// change.
    bool showsInState() const
    {
        return std::holds_alternative<Reveal>(content) || std::holds_alternative<Switch>(content);
    }

    /// None if the command is not one of VASL's.
    static std::optional<VaslNews> parse(const QString& command);
};

struct VaslState {
    /// The command that laid out the boards, as it came.
    QString layout{};
    std::optional<ScenarioInfo> scenario{};
    QList<ArtilleryPile> artillery{};
    QList<PieceLink> links{};
    bool isDoubleBlind = false;
    QMap<PlayerId, QString> blindPlayers{}; ///< the name by which each owns pieces in double-blind play
    QSet<PieceId> spotted{};                ///< by the viewer, only while the viewpoint filter works

    void take(const VaslNews& news);
};

} // namespace hexlens
