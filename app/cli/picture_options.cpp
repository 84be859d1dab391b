#include "app/cli/picture_options.h"

#include "app/cli/verbs/verbs.h"
#include "core/base/java.h"

namespace hexlens {
namespace {

std::optional<QRect> parseRect(const QString& text)
{
    QList<int> numbers;
    for (const QString& part : text.split(u',')) {
        const std::optional<int> number = java::parseInt(part.trimmed());
        if (!number || std::abs(qint64{*number}) > limits::coordinate)
            return std::nullopt;
        numbers.append(*number);
    }
    if (numbers.size() != 4 || numbers[2] <= 0 || numbers[3] <= 0)
        return std::nullopt;
    return QRect(numbers[0], numbers[1], numbers[2], numbers[3]);
}

} // namespace

QList<QCommandLineOption> pictureOptions(const QString& mapDescription)
{
    return {
        mapOption(mapDescription),
        {u"rect"_s, Tr::tr("The part to draw, in map pixels."), u"X,Y,W,H"_s},
        {u"zoom"_s, Tr::tr("Picture pixels for each map pixel. The default is 1."), u"FACTOR"_s, u"1"_s},
        {u"background"_s, Tr::tr("What lies outside the boards: a name, #rrggbb or \"transparent\"."),
         u"COLOUR"_s},
        {u"grid"_s, Tr::tr("Lay the grid over the boards.")},
        {u"labels"_s, Tr::tr("Write the name of each hex, square and region, and the tag of each piece.")},
        {u"no-tags"_s, Tr::tr("With --labels: leave out the tags of the pieces.")},
        {u"no-stamp"_s, Tr::tr("Leave out the stamp that marks a referee's picture.")}};
}

Result<ExportOptions> exportOptionsOf(Invocation& call)
{
    ExportOptions options{.overlays = {call.has("grid"), call.has("labels")},
                          .hasRefereeStamp = call.has("referee") && !call.has("no-stamp"),
                          .showsTags = call.has("labels") && !call.has("no-tags")};
    if (call.has("rect")) {
        const std::optional<QRect> area = parseRect(call.value("rect"));
        if (!area)
            return call.wrongCall(
                Tr::tr("--rect takes x,y,width,height in whole pixels, not \"%1\".").arg(call.value("rect")));
        options.area = *area;
    }
    constexpr double smallestZoom = 0.001;
    constexpr double largestZoom = 32;
    options.zoom = java::parseDouble(call.value("zoom")).value_or(0);
    if (std::isnan(options.zoom) || options.zoom < smallestZoom || options.zoom > largestZoom)
        return call.wrongCall(Tr::tr("--zoom takes a number from %1 to %2, such as 0.5, not \"%3\".")
                                  .arg(smallestZoom)
                                  .arg(largestZoom)
                                  .arg(call.value("zoom")));
    if (call.has("background")) {
        if (!QColor::isValidColorName(call.value("background")))
            return call.wrongCall(Tr::tr("--background takes a colour such as white or #336699, not \"%1\".")
                                      .arg(call.value("background")));
        options.background = QColor::fromString(call.value("background"));
    }
    return options;
}

} // namespace hexlens
