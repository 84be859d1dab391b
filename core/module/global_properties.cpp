#include "core/module/global_properties.h"

#include "core/base/java.h"

namespace hexlens {
namespace {

GlobalProperty declaredProperty(const Element& element)
{
    return {element.value("name"), element.value("initialValue"), GlobalProperty::Origin::Declared,
            element.value("description"), PropertyRange::read(element)};
}

/// The elements below `parent` that are not inside one of its maps.
void collectOutsideMaps(const Element& parent, QList<const Element*>& found)
{
    for (const Element& child : parent.children) {
        if (MapDefinition::isMap(child))
            continue;
        found.append(&child);
        collectOutsideMaps(child, found);
    }
}

} // namespace

PropertyRange PropertyRange::read(const Element& property)
{
    PropertyRange range{Kind::Text, java::parseInt(property.value("min")),
                        java::parseInt(property.value("max")), property.flag("wrap")};
    if (property.is("BooleanScenarioProperty"))
        range.kind = Kind::Flag;
    else if (property.flag("isNumeric") || property.is("NumberScenarioProperty"))
        range.kind = Kind::Number;
    return range;
}

GlobalProperties::GlobalProperties(const Element& root, const std::vector<MapDefinition>& maps)
{
    QList<const Element*> elements;
    collectOutsideMaps(root, elements);
    for (const Element* element : std::as_const(elements))
        addOfModule(*element);
    for (const MapDefinition& map : maps)
        addOfMap(map);
}

std::optional<PropertyIndex> GlobalProperties::ofModule(const QString& name) const
{
    for (const PropertyIndex index : named(name)) {
        if (!(*this)[index].map)
            return index;
    }
    return std::nullopt;
}

void GlobalProperties::add(const GlobalProperty& property)
{
    const std::tuple key(property.name, property.map, property.board, property.zone);
    if (const auto known = m_byNameAndPlace.constFind(key); known != m_byNameAndPlace.cend()) {
        if (property.origin == GlobalProperty::Origin::Declared)
            m_all[qToUnderlying(*known)] = property;
        return;
    }
    const auto index = static_cast<PropertyIndex>(m_all.size());
    m_byNameAndPlace.insert(key, index);
    m_byName[property.name].append(index);
    m_all.append(property);
}

void GlobalProperties::addOfModule(const Element& element)
{
    using enum GlobalProperty::Origin;
    const QString name = element.value("name");
    if (element.is("GlobalProperty") || element.kind().endsWith("ScenarioProperty"_L1)) {
        add(declaredProperty(element));
    } else if (element.is("GlobalTranslatableMessage")) {
        add({name, element.value("initialValue"), Constant, element.value("description")});
    } else if (element.kind().endsWith("Preference"_L1)) {
        add({name, element.value("default"), Preference, element.value("desc")});
    } else if (element.kind().endsWith("DiceButton"_L1) || element.is("RandomTextButton")) {
        const bool hasNumbers = !element.is("SpecialDiceButton");
        for (const auto& [suffix, beforeRoll] : {std::pair("_result"_L1, "1"_L1),
                                                 {"_total"_L1, "0"_L1},
                                                 {"_keep"_L1, "0"_L1},
                                                 {"_summary"_L1, ""_L1}})
            add({name + suffix, hasNumbers ? beforeRoll : QString(), Component});
    } else if (element.is("TurnTracker")) {
        add({name + "_value"_L1, {}, Component});
        add({name + "_command"_L1, {}, Component});
    } else if (element.kind().endsWith("TurnLevel"_L1)) {
        add({element.value("property"), {}, Component});
    }
}

void GlobalProperties::addOfMap(const MapDefinition& map)
{
    for (const Element* element : map.element->descendants("GlobalProperty")) {
        GlobalProperty property = declaredProperty(*element);
        property.map = map.index;
        add(property);
    }
    for (const Element* board : map.boards()) {
        for (const Element* zone : board->descendants("Zone")) {
            for (const Element* element : zone->descendants("ZoneProperty")) {
                GlobalProperty property = declaredProperty(*element);
                property.map = map.index;
                property.board = board->value("name");
                property.zone = zone->value("name");
                add(property);
            }
        }
    }
}

} // namespace hexlens
