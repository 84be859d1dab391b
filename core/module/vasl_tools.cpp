#include "core/module/vasl_tools.h"

namespace hexlens {
namespace {

using ShadeLevels = QList<VaslShade::Level>;

ShadeLevels fogLevels()
{
    ShadeLevels levels;
    for (const ShadeLevels densities{{u"LIGHT"_s, Tr::tr("Light, up to level %1", "fog"), 35},
                                     {u"MODERATE"_s, Tr::tr("Moderate, up to level %1", "fog"), 40},
                                     {u"HEAVY"_s, Tr::tr("Heavy, up to level %1", "fog"), 45}};
         const VaslShade::Level& density : densities) {
        for (int height = -1; height <= 4; ++height)
            levels.append({density.value + (height < 0 ? u"_FOGM1"_s : u"_FOGL%1"_s.arg(height)),
                           density.title.arg(height), density.opacity, height});
    }
    return levels;
}

ShadeLevels dustLevels()
{
    return {{u"LIGHT"_s, Tr::tr("Light", "dust"), 5},
            {u"MODERATE"_s, Tr::tr("Moderate", "dust"), 10},
            {u"HEAVY"_s, Tr::tr("Heavy", "dust"), 15},
            {u"VERY_HEAVY"_s, Tr::tr("Very heavy", "dust"), 20},
            {u"EXTREMELY_HEAVY"_s, Tr::tr("Extremely heavy", "dust"), 25}};
}

ShadeLevels lowVisibilityLevels()
{
    return {{u"SHADE_ONLY"_s, Tr::tr("Only the shade")},
            {u"DAWN_DUSK"_s, Tr::tr("Dawn or dusk")},
            {u"MIST"_s, Tr::tr("Mist")},
            {u"RAIN"_s, Tr::tr("Rain")},
            {u"HEAVY_RAIN"_s, Tr::tr("Heavy rain")},
            {u"SNOW"_s, Tr::tr("Falling snow")},
            {u"HEAVY_SNOW"_s, Tr::tr("Heavy snow")}};
}

std::optional<VaslShade> shadeOf(const Element& element)
{
    const auto shade = [&](const char* word, const QString& title, const char* property,
                           const ShadeLevels& levels) {
        const QString stem = QLatin1StringView(property) + "Shader"_L1;
        return VaslShade{QLatin1StringView(word), title,  stem + "Visibility"_L1,
                         stem + "Level"_L1,       levels, MapShader::read(element),
                         element.value("hotkey")};
    };
    if (element.is("ASLNightMapShader"))
        return shade("night", Tr::tr("Night"), "Night", {});
    if (element.is("ASLLVMapShader"))
        return shade("low-visibility", Tr::tr("Low Visibility"), "LowVis", lowVisibilityLevels());
    if (element.is("ASLDTODustMapShader"))
        return shade("dust", Tr::tr("Dust"), "Dust", dustLevels());
    if (element.is("ASLFogMapShader"))
        return shade("fog", Tr::tr("Fog"), "Fog", fogLevels());
    if (element.is("ASLHeatHazeMapShader"))
        return shade("heat-haze", Tr::tr("Heat Haze"), "HeatHaze",
                     {{u"HEAT_HAZE"_s, Tr::tr("Ordinary", "heat haze"), 5},
                      {u"INTENSE_HEAT_HAZE"_s, Tr::tr("Intense", "heat haze"), 15}});
    if (element.is("ASLSunBlindnessMapShader"))
        return shade("sun-blindness", Tr::tr("Sun Blindness"), "SunBlind",
                     {{u"EARLY_MORNING_SUN_BLINDNESS"_s, Tr::tr("Early morning")},
                      {u"LATE_AFTERNOON_SUN_BLINDNESS"_s, Tr::tr("Late afternoon")}});
    return std::nullopt;
}

} // namespace

QList<MarkerGroup> MarkerGroup::allOf(const MapDefinition& map)
{
    QList<MarkerGroup> groups;
    for (const Element* remover : map.element->members("MassRemover")) {
        for (const Element& entry : remover->children) {
            const QString name = entry.value("name").trimmed();
            if (name == u'-') // a rule in VASL's menu
                continue;
            auto group = std::ranges::find(groups, name, &MarkerGroup::name);
            if (group == groups.end())
                group = groups.insert(groups.cend(), {name, {}});
            group->markers.append(entry.text);
        }
    }
    return groups;
}

QList<VaslShade> VaslShade::allOf(const MapDefinition& map)
{
    QList<VaslShade> shades;
    for (const Element& element : map.element->children) {
        if (const std::optional<VaslShade> shade = shadeOf(element))
            shades.append(*shade);
    }
    return shades;
}

const VaslShade::Level* VaslShade::level(const QString& value) const
{
    const auto found = std::ranges::find(levels, value, &Level::value);
    return found == levels.end() ? nullptr : &*found;
}

} // namespace hexlens
