#include "core/piece/traits/actions.h"

#include "core/piece/piece_reader.h"
#include "core/piece/traits/families.h"

// Traits that act on a key. A log holds their effects, so showing a game needs only their fields.
namespace hexlens {
namespace {

class Trigger final : public Behaviour {
public:
    explicit Trigger(const Fields& type)
        : m_index(type.flag(field::trigger.hasIndex) ? QStringList{type.text(field::trigger.indexName)}
                                                     : QStringList())
    {
    }

    QStringList propertyNames() const override { return m_index; }
    /// The loop's index is not saved, so outside a loop it is 0.
    PropertyValue property(const QString& /*name*/, const TraitInPlay& self) const override
    {
        return self.piece()
            .evaluation()
            .passing(self.piece().id(), loopIndexName(self.index()))
            .value_or(u"0"_s);
    }

private:
    QStringList m_index;
};

/// Names the property that it changes, and leaves the answer to whoever holds it.
class PropertySetter final : public Behaviour {
public:
    explicit PropertySetter(const Fields& type)
        : m_name(type.text(type.is(field::setGlobal) ? field::setGlobal.name : field::setOthers.name))
    {
    }

    QStringList propertyNames() const override { return {m_name}; }

private:
    QString m_name;
};

TraitRows movingTraits()
{
    return {
        {.prefix = "delete"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Delete"),
         .type = field::deletion},
        {.prefix = "clone"_L1, .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Clone"), .type = field::cloning},
        {.prefix = "placemark"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Place marker"),
         .type = field::placeMarker},
        {.prefix = "replace"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Replace"),
         .type = field::placeMarker},
        {.prefix = "sendto"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Send to location"),
         .type = field::sendTo,
         .state = field::sendToState,
         .isQuiet = true},
        {.prefix = "return"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Return to deck"),
         .type = field::returnToDeck},
        {.prefix = "translate"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Move fixed distance"),
         .type = field::fixedMove},
    };
}

TraitRows signallingTraits()
{
    return {
        {.prefix = "macro"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Trigger"),
         .type = field::trigger,
         .makeBehaviour = behaviourOf<Trigger>},
        {.prefix = "report"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Report"),
         .type = field::report,
         .state = field::reportState,
         .isQuiet = true},
        {.prefix = "globalkey"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Global key command"),
         .type = field::globalKey},
        {.prefix = "globalhotkey"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Global hotkey"),
         .type = field::globalHotkey},
        {.prefix = "setprop"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Set global property"),
         .type = field::setGlobal,
         .makeBehaviour = behaviourOf<PropertySetter>},
        {.prefix = "setpieceprop"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Set piece property"),
         .type = field::setOthers,
         .makeBehaviour = behaviourOf<PropertySetter>},
        {.prefix = "playSound"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Play sound"),
         .type = field::sound},
        {.prefix = "deselect"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Deselect"),
         .type = field::deselect},
        {.prefix = "button"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Action button"),
         .type = field::button},
        {.prefix = "locCommand"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Multi-location command"),
         .type = field::locationCommand},
    };
}

} // namespace

TraitRows actionTraits()
{
    TraitRows rows = movingTraits();
    std::ranges::move(signallingTraits(), std::back_inserter(rows));
    return rows;
}

} // namespace hexlens
