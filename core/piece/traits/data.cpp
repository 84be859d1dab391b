#include "core/piece/traits/data.h"

#include "core/codec/sequence.h"
#include "core/piece/piece_reader.h"
#include "core/piece/traits/families.h"

namespace hexlens {
namespace {

class Marker final : public Behaviour {
public:
    explicit Marker(const Fields& type) : m_names(type.values()) {}

    QStringList propertyNames() const override { return m_names; }
    PropertyValue property(const QString& name, const TraitInPlay& self) const override
    {
        return self.stateFields().values().value(m_names.indexOf(name));
    }

private:
    QStringList m_names;
};

class CalculatedProperty final : public Behaviour {
public:
    explicit CalculatedProperty(const Fields& type)
        : m_name(type.text("name")), m_formula(Format::expression(type.text("expression")))
    {
    }

    QStringList propertyNames() const override { return {m_name}; }
    PropertyValue property(const QString& /*name*/, const TraitInPlay& self) const override
    {
        return self.piece().evaluate(m_formula, this);
    }

private:
    QString m_name;
    Format m_formula;
};

/// A property whose value is part of the type.
class FixedProperty final : public Behaviour {
public:
    FixedProperty(QStringList names, QString value) : m_names(std::move(names)), m_value(std::move(value)) {}

    QStringList propertyNames() const override { return m_names; }
    PropertyValue property(const QString& /*name*/, const TraitInPlay& /*self*/) const override
    {
        return m_value;
    }

private:
    QStringList m_names;
    QString m_value;
};

std::unique_ptr<const Behaviour> makeBasicName(const Fields& type)
{
    return std::make_unique<FixedProperty>(QStringList{u"BasicName"_s, u"LocalizedBasicName"_s},
                                           type.text("name"));
}

std::unique_ptr<const Behaviour> makeMessage(const Fields& type)
{
    return std::make_unique<FixedProperty>(QStringList{type.text("name")}, type.text("text"));
}

class PropertySheet final : public Behaviour {
public:
    explicit PropertySheet(const Fields& type)
    {
        for (const QString& entry : splitSequence(type.text("entries"), '~')) {
            if (entry.isEmpty())
                continue;
            m_names.append(entry.sliced(1));
            m_isTicks.append(entry.front() >= u'3' && entry.front() <= u'6');
        }
    }

    QStringList propertyNames() const override { return m_names; }
    PropertyValue property(const QString& name, const TraitInPlay& self) const override
    {
        const qsizetype index = m_names.lastIndexOf(name);
        const QString value = self.stateFields().values().value(index);
        return m_isTicks[index] ? value.section(u'/', 0, 0) : value; // ticks are "value/most"
    }

private:
    QStringList m_names;
    QList<bool> m_isTicks;
};

} // namespace

PropertyValue DynamicProperty::property(const QString& /*name*/, const TraitInPlay& self) const
{
    // VASSAL treats each new value as a format, even one from a file, so "007" reads 7.
    const PieceReader& piece = self.piece();
    return piece.evaluate(Format(self.state()), &piece.piece().states[self.index()]);
}

TraitRows dataTraits()
{
    using namespace field;
    const auto values = [](char delimiter) {
        return Layout{.repeated = {text("value")}, .delimiter = delimiter};
    };
    return {
        {"mark"_L1,
         QT_TRANSLATE_NOOP("hexlens::Trait", "Marker"),
         {.repeated = {text("name")}, .delimiter = ','},
         values(','),
         behaviourOf<Marker>},
        {"PROP"_L1,
         QT_TRANSLATE_NOOP("hexlens::Trait", "Dynamic property"),
         {{text("name"), list("limits"), list("commands"), description}},
         {.fields = {text("value")}, .delimiter = Layout::undivided},
         behaviourOf<DynamicProperty>},
        {"calcProp"_L1,
         QT_TRANSLATE_NOOP("hexlens::Trait", "Calculated property"),
         {{text("name"), format("expression"), description}},
         {},
         behaviourOf<CalculatedProperty>},
        {"basicName"_L1,
         QT_TRANSLATE_NOOP("hexlens::Trait", "Basic name"),
         {{text("name")}},
         {},
         makeBasicName},
        {"locmsg"_L1,
         QT_TRANSLATE_NOOP("hexlens::Trait", "Translatable message"),
         {{text("name"), description, text("text")}},
         {},
         makeMessage},
        {"propertysheet"_L1,
         QT_TRANSLATE_NOOP("hexlens::Trait", "Property sheet"),
         {{text("entries"), text("menu"), text("letter"), number("commitMode"), text("red"), text("green"),
           text("blue"), key("key"), description}},
         values('~'),
         behaviourOf<PropertySheet>},
        {"table"_L1,
         QT_TRANSLATE_NOOP("hexlens::Trait", "Spreadsheet"),
         {{number("rows", "2"), number("columns", "2"), text("menu"), key("key"), description}},
         {.repeated = {text("cell")}, .delimiter = ','}},
        {"cmt"_L1, QT_TRANSLATE_NOOP("hexlens::Trait", "Comment"), {{text("text")}}},
        {"prototype"_L1,
         QT_TRANSLATE_NOOP("hexlens::Trait", "Prototype"),
         {{text("name"), list("replacements")}}},
    };
}

} // namespace hexlens
