#pragma once

#include "core/piece/behaviour.h"
#include "core/piece/fields.h"

#include <functional>
#include <memory>

namespace hexlens {

class TraitType;

/// A row of the trait registry: all that is known of a kind of trait, but how it draws and takes keys.
struct TraitKind {
    using MakeBehaviour = std::unique_ptr<const Behaviour> (*)(const Fields& type);
    using LayoutRef = std::reference_wrapper<const Layout>;

    /// A second shape of the same prefix.
    struct Variant {
        /// It gets the type as read by the row's own layout.
        bool (*applies)(const Fields& type) = nullptr;
        LayoutRef type = field::none;
        LayoutRef state = field::none;
    };

    enum class OnMove : std::uint8_t { Nothing, IsMarked, LeavesTrail };

    QLatin1StringView prefix; ///< empty for the row that stands for all unknown traits
    const char* title;        ///< untranslated
    LayoutRef type = field::none;
    LayoutRef state = field::none;
    MakeBehaviour makeBehaviour = nullptr;
    std::optional<Variant> variant{};
    QLatin1StringView successor{}; ///< the prefix that VASSAL now writes for this old one
    /// See `TraitType::valueNames`. Without it, the values are called as the trait's properties are.
    QStringList (*valueNames)(const TraitType& trait) = nullptr;
    OnMove onMove = OnMove::Nothing;
    /// Its state only follows from a move or a report, so captions do not mention a change.
    bool isQuiet = false;
    /// Two players' saves of one position need not agree on its state.
    bool differsBetweenPlayers = false;
};

/// For `TraitKind::valueNames`: only the first value is a player's to edit, and it has no name.
inline QStringList firstValueOnly(const TraitType& /*trait*/)
{
    return {QString()};
}

template <typename B>
std::unique_ptr<const Behaviour> behaviourOf(const Fields& type)
{
    return std::make_unique<const B>(type);
}

/// The fixed half of a trait. Pieces share one for each distinct text.
class TraitType {
public:
    using Pointer = std::shared_ptr<const TraitType>;

    TraitType(std::shared_ptr<const TraitKind> kind, QByteArray text);

    static QByteArrayView prefixOf(QByteArrayView text);
    /// The bit that stands for a property name in `propertyBits`.
    static quint64 bitOf(const QString& property) { return quint64{1} << (qHash(property) % 64); }

    const TraitKind& kind() const { return *m_kind; }
    bool isKnown() const { return !m_kind->prefix.isEmpty(); }
    const QString& prefix() const { return m_prefix; }
    /// The prefix under which today's VASSAL lists the trait.
    QString presentPrefix() const { return m_kind->successor.isEmpty() ? m_prefix : m_kind->successor; }
    QString title() const;
    const QByteArray& text() const { return m_text; }

    /// Whether the type has this layout, which also tells one variant from the other.
    bool is(const Layout& layout) const { return m_fields.is(layout); }
    const Fields& fields() const { return m_fields; }
    const Layout& stateLayout() const { return m_variant ? m_variant->state : m_kind->state; }
    Fields stateFields(const QByteArray& state) const { return {stateLayout(), QString::fromUtf8(state)}; }
    /// What the module calls each of the state's values that a player may edit. A name may be empty.
    QStringList valueNames() const;

    const Behaviour& behaviour() const { return *m_behaviour; }
    /// The parsed form, if the trait is of that family.
    template <typename B>
    const B* as() const
    {
        return dynamic_cast<const B*>(m_behaviour.get());
    }

    const QStringList& propertyNames() const { return m_propertyNames; }
    /// Lets a lookup pass most of a 200-trait chain without comparing names.
    quint64 propertyBits() const { return m_propertyBits; }

    /// The same kind of trait with other text.
    Pointer withText(const QByteArray& text) const { return std::make_shared<const TraitType>(m_kind, text); }

private:
    std::shared_ptr<const TraitKind> m_kind;
    QByteArray m_text;
    QString m_prefix;
    const TraitKind::Variant* m_variant;
    Fields m_fields;
    std::unique_ptr<const Behaviour> m_behaviour;
    QStringList m_propertyNames;
    quint64 m_propertyBits = 0;
};

} // namespace hexlens
