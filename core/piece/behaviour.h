#pragma once

#include "core/base/ids.h"
#include "core/base/result.h"

#include <QStringList>

#include <optional>

namespace hexlens {

class TraitInPlay;

/// Empty if there is no such property; an error if it cannot be worked out.
using PropertyValue = Result<std::optional<QString>>;

/// The viewpoint filter's services, for traits whose state names players or other pieces.
class Censor {
public:
    virtual ~Censor() = default;

    virtual QString alias(const PlayerId& player) = 0;
    /// A side's name stays; anything else is taken for a password.
    virtual QString sideOrAlias(const QString& owner) = 0;
    /// For text of unknown shape: puts an alias for every field that equals a password.
    virtual QString scrub(const QString& text) = 0;
    /// The same for a state, whose other words may be passwords that are known from nowhere else.
    virtual QString scrubState(const QString& state) { return scrub(state); }
    /// The id by which the viewer knows a piece. None if it is not to be mentioned.
    virtual std::optional<PieceId> shownId(const PieceId& piece) const { return piece; }
    virtual bool isMasked(const PieceId& /*piece*/) const { return false; }
};

/// The hooks of a registry row. One is made for each distinct type text, and holds what it parsed.
class Behaviour {
public:
    virtual ~Behaviour() = default;

    /// The properties that the trait declares. `property` is asked for no others…
    virtual QStringList propertyNames() const { return {}; }
    /// …unless this is true.
    virtual bool answersAnyName() const { return false; }
    /// An empty answer passes the question inwards.
    virtual PropertyValue property(const QString& /*name*/, const TraitInPlay& /*self*/) const
    {
        return std::nullopt;
    }

    /// Whether an empty answer stands, and the traits inside are not asked.
    virtual bool hasLastWord() const { return false; }

    /// Turns the name of what is inside the trait into the name seen from outside.
    virtual void rename(QString& /*name*/, const TraitInPlay& /*self*/) const {}

    /// Whether the viewpoint filter must look at the state, by way of `censored`.
    virtual bool holdsSecrets() const { return false; }
    virtual QString censored(const QString& state, Censor& /*censor*/) const { return state; }
};

inline QString flagText(bool value)
{
    return value ? u"true"_s : u"false"_s;
}

} // namespace hexlens
