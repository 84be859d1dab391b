#include "core/archive/files.h"
#include "core/gamepack/calculators/terrain_paint.h"
#include "core/gamepack/rules/pdf_pages.h"
#include "core/gamepack/rules/rule_text.h"
#include "core/operations/pack/position.h"
#include "core/render/export.h"
#include "core/render/module_pictures.h"

#include <QBuffer>

namespace hexlens::pack {
namespace {

/// Models scale larger pictures down, and then cannot read the labels.
constexpr double longestPictureSide = 1500;

Result<Answer> pictureAnswer(const Call& call, const QString& text, const Result<QImage>& image)
{
    TRY(image);
    const Result<QByteArray> png = encodePng(*image);
    TRY(png);
    // Some clients take no answer over a megabyte, which a painted map as PNG soon is.
    constexpr qsizetype largestPng = 600'000;
    QBuffer jpeg;
    if (call.context().agent() != nullptr && png->size() > largestPng && image->save(&jpeg, "jpeg", 85))
        return Answer{text, {}, {}, jpeg.data(), u"image/jpeg"_s};
    return Answer{text, {}, {}, *png, u"image/png"_s};
}

/// A file of the pack, or one of the module's images, which is enlarged if it is a small counter.
Result<QImage> namedImage(Context& context, const QString& name)
{
    const Result<PackAndGame> subject = context.packAndGame({});
    TRY(subject);
    if (const Result<Picture::Pointer> picture = modulePicture(subject->game.module->assets(), name)) {
        const QSize size = (*picture)->size();
        const double side = std::max({size.width(), size.height(), 1});
        return (*picture)->render(
            (size * (std::clamp(side, 200.0, longestPictureSide) / side)).expandedTo({1, 1}));
    }
    const Result<QString> path = context.inputFile(subject->folder.file(name), {u"png"_s});
    if (!path)
        return fail(u"\"%1\" is no image of the module, and no sheet or chart of the pack. pack_read "
                    "lists them under \"module\"."_s.arg(name));
    const QImage image(*path, "png");
    const int most = static_cast<int>(longestPictureSide);
    if (image.isNull())
        return fail(u"%1 is damaged. Run pack_init again."_s.arg(name));
    return std::max(image.width(), image.height()) > most
               ? image.scaled(most, most, Qt::KeepAspectRatio, Qt::SmoothTransformation)
               : image;
}

Result<QRect> areaAround(const Situation& situation, const Arguments& arguments)
{
    const Result<SpaceIndex> middle = situation.findHex(arguments.text("near"));
    TRY(middle);
    const Space& hex = situation.ground()[*middle];
    const double pitch = hex.outline.isEmpty() ? 100
                                               : std::min(hex.outline.boundingRect().width(),
                                                          hex.outline.boundingRect().height());
    const int reach = qRound(pitch * (std::clamp(arguments.wholeNumber("range", 4), 0, 200) + 0.6));
    return QRect(hex.centre - QPoint(reach, reach), QSize(2 * reach, 2 * reach));
}

Result<Answer> mapPicture(Call& call)
{
    const Result<Position> position = Position::open(call, PackNeed::Optional);
    TRY(position);
    ImageStore& images = call.context().images(position->game.module);
    const Result<Situation> situation = position->situation(call, call.textsOf({"near"}));
    TRY(situation);
    const Ground& ground = situation->ground();
    Scene scene = buildScene(situation->view(), ground.map(), images);
    if (call.flag("no_pieces") || (call.has("pieces") && !call.flag("pieces")))
        scene.items.clear();
    const Result<QRect> wanted = call.has("near") ? areaAround(*situation, call) : scene.extent;
    TRY(wanted);
    const QRect area = *wanted & scene.extent;
    const double zoom = std::min(call.has("near") ? 1.5 : 1.0,
                                 longestPictureSide / std::max({area.width(), area.height(), 1}));
    ExportOptions options{.area = area,
                          .zoom = zoom,
                          .overlays = {.showsNames = true},
                          .hasRefereeStamp = position->viewpoint.isReferee,
                          .showsTags = zoom >= 0.4};
    QString text =
        options.showsTags
            ? u"%1. Hex names are on white, and piece tags on yellow, the top piece first."_s.arg(
                  ground.map().name)
            : u"%1, too small for tags. Give \"near\" and a smaller \"range\" to see a part."_s.arg(
                  ground.map().name);
    if (call.flag("terrain")) {
        options.underlay = [&](QPainter& painter) { paintTerrain(painter, ground, area); };
        for (const TerrainKind& kind : ground.pack().hexsides)
            text += u' ' + u"Lines in %1 are %2."_s.arg(kind.colour.name(), kind.name);
        text +=
            u" The legend names the pack's colours. An arrow is a one-way hexside, and ? a doubtful guess."_s;
    }
    Result<QImage> picture = renderScene(scene, images, options);
    if (picture && call.flag("terrain")) {
        QPainter painter(&*picture);
        paintLegend(painter, ground.pack());
    }
    return pictureAnswer(call, text, picture);
}

Result<QImage> rulebookPage(const Call& call)
{
    const Result<QString> path = call.context().inputFile(call.text("image"), {u"pdf"_s});
    TRY(path);
    const Result<QByteArray> bytes = readWholeFile(*path);
    TRY(bytes);
    return pictureOfPage(*bytes, call.wholeNumber("page", 1), static_cast<int>(longestPictureSide));
}

Result<Answer> runPicture(Call& call)
{
    if (call.context().agent() == nullptr && !call.has("output"))
        return call.wrongCall(Tr::tr("picture needs -o, with the name of the PNG file to write."));
    if (call.text("image").endsWith(".pdf"_L1, Qt::CaseInsensitive))
        return pictureAnswer(call, call.text("image"), rulebookPage(call));
    if (call.has("image"))
        return pictureAnswer(call, call.text("image"), namedImage(call.context(), call.text("image")));
    return call.has("file") ? mapPicture(call) : fail(u"Give \"file\" for a map, or \"image\"."_s);
}

} // namespace

Operation pictureOperation()
{
    using enum Parameter::Type;
    QList<Parameter> parameters = gameParameters();
    parameters.first().isRequired = false;
    parameters +=
        {{"near", Text, Tr::tr("Only the part around this hex or piece.")},
         {"range", WholeNumber, Tr::tr("With \"near\": how many hexes. The default is 4.")},
         mapParameter(),
         Parameter{"pieces", Flag, u"False leaves the pieces out, to read the terrain."_s}.only(
             Parameter::Offer::ToTool),
         flagParameter("no_pieces", Tr::tr("Leave the pieces out.")).only(Parameter::Offer::ToVerb),
         {"terrain", Flag, Tr::tr("Lay the pack's terrain over the map, to check it.")},
         {"image", Text,
          Tr::tr("In place of a map: a sheet or chart of the pack, an image of the module, or a PDF.")},
         {"page", WholeNumber, Tr::tr("The page of that PDF. The default is 1.")},
         packParameter()};
    return {.name = u"picture"_s,
            .summary = Tr::tr("A picture as an agent gets it: a map with names, tags and the pack's terrain"),
            .parameters = parameters,
            .run = runPicture,
            .defaultStep = DefaultStep::End,
            .verb = VerbForm{.example = u"game.vsav --near 0804 --terrain --no-pieces -o check.png"_s,
                             .needsFile = false},
            .tool = ToolForm{
                u"See a map with hex names and piece tags, or a contact sheet, chart or counter."_s}};
}

} // namespace hexlens::pack
