#pragma once

#include "core/gamepack/calculators/reach.h"

namespace hexlens::pack {

/// Whether a unit in one hex could attack another hex, by its `range`, the hexside and the line of sight.
bool canAttack(const Situation& situation, const Unit& unit, SpaceIndex from, SpaceIndex target);

struct Threat {
    enum class Kind : std::uint8_t {
        Adjacent,
        InRange,
        AfterMoving,
        Unknown, ///< near, but its movement is not known
    };

    const Unit* enemy;
    Kind kind;
    bool canAttackNow;
    std::optional<SpaceIndex> from{}; ///< the cheapest hex to attack from, if it must move
};

/// Works out each enemy's reach once, for any number of hexes. It borrows the situation.
class Threats {
public:
    Threats(const Situation& situation, const QString& side);

    /// The nearest kinds first.
    QList<Threat> to(SpaceIndex hex) const;

private:
    struct Enemy {
        const Unit* unit;
        SpaceIndex hex;
        std::optional<Reach> reach;
    };

    /// The enemies that stand in a hex or can move there.
    struct Post {
        QList<qsizetype> enemies;
        double farthest = 0; ///< that any of them threatens from there
    };

    void addToPost(SpaceIndex hex, qsizetype enemy, double range);
    /// In rising order. The others are no threat to the hex.
    QList<qsizetype> enemiesAround(SpaceIndex target) const;
    std::optional<SpaceIndex> firingPlace(const Enemy& enemy, SpaceIndex target) const;

    const Situation* m_situation;
    QList<Enemy> m_enemies;
    QHash<SpaceIndex, Post> m_posts;
    QList<SpaceIndex> m_farPosts; ///< those that threaten more than their neighbours
    double m_longestMove = 0;     ///< of all pieces whose movement is known
};

} // namespace hexlens::pack
