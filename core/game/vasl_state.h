#pragma once

#include "core/base/ids.h"
#include "core/base/result.h"

#include <QMap>
#include <QStringList>

#include <variant>

/// What VASL's own commands keep besides pieces and boards.
namespace hexlens {

struct ScenarioInfo {
    struct Side {
        QString elr;
        QString sniperNumber;
        QString boobyTraps;

        bool operator==(const Side&) const = default;
    };

    QString firstToMove;
    QString phasingSide;
    QString turn;
    Side axis;
    Side allied;
    QString notes;
    QMap<PlayerId, QString> privateNotes{};

    bool operator==(const ScenarioInfo&) const = default;
};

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
        int index;
        std::optional<ArtilleryPile> pile;
    };
    struct Link {
        PieceLink link;
        bool isMade;
    };
    struct DoubleBlind {
        bool isOn;
    };

    struct BlindPlayer {
        QString name;
        PlayerId password;
    };

    std::variant<std::monostate, ScenarioInfo, Artillery, Link, DoubleBlind, BlindPlayer> content{};

    /// None if the command is not one of VASL's.
    static std::optional<VaslNews> parse(const QString& command);
};

struct VaslState {
    /// The command that laid out the boards, as it came.
    QString layout{};
    std::optional<ScenarioInfo> scenario{};
    QMap<int, ArtilleryPile> artillery{};
    QList<PieceLink> links{};
    bool isDoubleBlind = false;
    QMap<PlayerId, QString> blindPlayers{}; ///< the name by which each owns pieces in double-blind play

    void take(const VaslNews& news);
};

} // namespace hexlens
