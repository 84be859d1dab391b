#pragma once

#include "core/expr/format.h"
#include "core/piece/trait_type.h"

namespace hexlens {

/// Shows one of several images over the piece: a counter's back, a step loss, a status mark.
class Layer final : public Behaviour {
public:
    struct Level {
        QString image;
        QString name;

        bool operator==(const Level&) const = default;
    };

    static std::unique_ptr<const Behaviour> fromType(const Fields& type);
    static std::unique_ptr<const Behaviour> fromOldType(const Fields& type);

    /// From 1, and negative while the layer is switched off.
    int level(const TraitInPlay& self) const;
    /// The level that is drawn, if one is.
    const Level* shownLevel(const TraitInPlay& self) const;
    /// A state that draws the same without following anything, and tells no more than the picture does.
    QString settledState(const TraitInPlay& self) const;
    bool follows() const { return !m_followed.isEmpty(); }

    QStringList propertyNames() const override;
    PropertyValue property(const QString& property, const TraitInPlay& self) const override;
    void rename(QString& inner, const TraitInPlay& self) const override;

    QString name;
    QList<Level> levels;
    QPoint offset;
    double scale = 1;
    bool isInShape = true;

private:
    int storedLevel(const TraitInPlay& self) const;
    /// Fails if what the layer follows cannot be worked out.
    Result<int> presentLevel(const TraitInPlay& self) const;
    const Level* levelAt(int level) const;

    QString m_followed; ///< a property's name, or the formula's text
    std::optional<Format> m_formula;
    int m_firstValue = 1;
    QString m_onlyIfProperty;
    bool m_onlyIfValue = true;
    bool m_renames = false;
};

} // namespace hexlens
