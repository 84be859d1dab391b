#include "core/piece/traits/restrictions.h"

#include "core/piece/piece_reader.h"
#include "core/piece/traits/families.h"

namespace hexlens {
namespace {

class DoesNotStack final : public Behaviour {
public:
    explicit DoesNotStack(const Fields& type)
        : m_stacks(type.text(field::noStack.stacking).startsWith(u'L')),
          m_ignoresGrid(type.text(field::noStack.selection).contains(u'g'))
    {
        // Old pieces have no movement field; how they are selected decides.
        const QString selection = type.text(field::noStack.selection);
        const QString movement = type.text(field::noStack.movement);
        m_neverMoves = movement.isEmpty() ? selection.contains(u'n') : movement.startsWith(u'V');
        m_movesIfSelected = movement.isEmpty() ? selection.contains(u'i') || selection.contains(u't')
                                                     || selection.contains(u'c')
                                               : movement.startsWith(u'I');
    }

    QStringList propertyNames() const override
    {
        return {u"NoStack"_s, u"IgnoreGrid"_s, u"Immobile"_s, u"cannotMove"_s};
    }
    PropertyValue property(const QString& name, const TraitInPlay& /*self*/) const override
    {
        if (name == "NoStack"_L1)
            return m_stacks ? std::optional<QString>() : flagText(true);
        if (name == "IgnoreGrid"_L1)
            return flagText(m_ignoresGrid);
        return flagText(m_neverMoves || (name == "Immobile"_L1 && m_movesIfSelected));
    }

    /// Modules undo a prototype's setting with an outer trait that stacks.
    bool hasLastWord() const override { return true; }

private:
    bool m_stacks;
    bool m_ignoresGrid;
    bool m_neverMoves = false;
    bool m_movesIfSelected = false;
};

class RestrictedAccess final : public Behaviour {
public:
    explicit RestrictedAccess(const Fields& type)
        : m_sides(type.list(field::access.sides)),
          m_isByPlayer(type.flag(field::access.byPlayer)),
          m_restrictsMovement(type.flag(field::access.alsoMovement))
    {
    }

    QStringList propertyNames() const override { return {u"Restricted"_s, u"RestrictedMovement"_s}; }
    PropertyValue property(const QString& name, const TraitInPlay& self) const override
    {
        return flagText(isRestricted(self) && (name == "Restricted"_L1 || m_restrictsMovement));
    }

    bool holdsSecrets() const override { return true; }
    QString censored(const QString& state, Censor& censor) const override
    {
        return state.isEmpty() ? state : censor.alias(PlayerId(state));
    }

private:
    bool isRestricted(const TraitInPlay& self) const
    {
        const Viewer& viewer = self.piece().viewer();
        const PlayerId owner(self.state());
        if (m_isByPlayer && (owner.isEmpty() || viewer.id == owner))
            return false;
        return self.piece().moduleHasSides() ? viewer.side.isEmpty() || !m_sides.contains(viewer.side)
                                             : m_isByPlayer;
    }

    QStringList m_sides;
    bool m_isByPlayer;
    bool m_restrictsMovement;
};

} // namespace

TraitRows restrictionTraits()
{
    return {
        {.prefix = "immob"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Does not stack"),
         .type = field::noStack,
         .makeBehaviour = behaviourOf<DoesNotStack>},
        {.prefix = "restrict"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Restricted access"),
         .type = field::access,
         .state = field::accessState,
         .makeBehaviour = behaviourOf<RestrictedAccess>,
         .valueNames = firstValueOnly,
         .isQuiet = true},
        {.prefix = "hideCmd"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Restrict commands"),
         .type = field::restriction},
        {.prefix = "submenu"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Submenu"),
         .type = field::submenu},
        {.prefix = "menuSeparator"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Menu separator"),
         .type = field::separator},
    };
}

} // namespace hexlens
