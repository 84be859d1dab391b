#include "core/operations/game/picture_options.h"

#include "core/base/java.h"

namespace hexlens::operations {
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

QList<Parameter> pictureParameters(const QString& mapDescription)
{
    return {
        mapParameter(mapDescription),
        textParameter("rect", Tr::tr("The part to draw, in map pixels."), u"X,Y,W,H"_s),
        textParameter("zoom", Tr::tr("Picture pixels for each map pixel. The default is 1."), u"FACTOR"_s),
        textParameter("background",
                      Tr::tr("What lies outside the boards: a name, #rrggbb or \"transparent\"."),
                      u"COLOUR"_s),
        flagParameter("grid", Tr::tr("Lay the grid over the boards.")),
        flagParameter("labels",
                      Tr::tr("Write the name of each hex, square and region, and the tag of each piece.")),
        flagParameter("no-tags", Tr::tr("With --labels: leave out the tags of the pieces.")),
        flagParameter("no-stamp", Tr::tr("Leave out the stamp that marks a referee's picture."))};
}

Result<ExportOptions> exportOptionsOf(Call& call)
{
    ExportOptions options{.overlays = {call.has("grid"), call.has("labels")},
                          .hasRefereeStamp = call.viewpoint().isReferee && !call.has("no-stamp"),
                          .showsTags = call.has("labels") && !call.has("no-tags")};
    if (call.has("rect")) {
        const std::optional<QRect> area = parseRect(call.text("rect"));
        if (!area)
            return call.wrongCall(
                Tr::tr("--rect takes x,y,width,height in whole pixels, not \"%1\".").arg(call.text("rect")));
        options.area = *area;
    }
    constexpr double smallestZoom = 0.001;
    constexpr double largestZoom = 32;
    options.zoom = java::parseDouble(call.text("zoom", u"1"_s)).value_or(0);
    if (std::isnan(options.zoom) || options.zoom < smallestZoom || options.zoom > largestZoom)
        return call.wrongCall(Tr::tr("--zoom takes a number from %1 to %2, such as 0.5, not \"%3\".")
                                  .arg(smallestZoom)
                                  .arg(largestZoom)
                                  .arg(call.text("zoom")));
    if (call.has("background")) {
        if (!QColor::isValidColorName(call.text("background")))
            return call.wrongCall(Tr::tr("--background takes a colour such as white or #336699, not \"%1\".")
                                      .arg(call.text("background")));
        options.background = QColor::fromString(call.text("background"));
    }
    return options;
}

} // namespace hexlens::operations
