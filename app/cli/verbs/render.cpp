#include "app/cli/picture_options.h"
#include "app/cli/verbs/verbs.h"

namespace hexlens {
namespace {

Result<Exit> runRender(Invocation& call)
{
    if (!call.has("o"))
        return call.wrongCall(Tr::tr("render needs -o, with the name of the PNG file to write."));
    const Result<ExportOptions> options = exportOptionsOf(call);
    const Result<OpenedGame> opened = options ? call.open() : fail(options.error());
    const Result<const MapDefinition*> map = opened ? call.map(opened->view) : fail(opened.error());
    if (!map)
        return fail(map.error());

    ImageStore images(opened->view.module().assets());
    const Scene scene = buildScene(opened->view, **map, images);
    const Result<QImage> picture = renderScene(scene, images, *options);
    call.warn(problemsOf(scene, images));
    const Result<QByteArray> png = picture ? encodePng(*picture) : fail(picture.error());
    if (!png)
        return fail(png.error());
    call.print(*png);
    return Exit::Success;
}

} // namespace

Verb renderVerb()
{
    return {u"render"_s, Tr::tr("A picture of a map, as PNG"),
            u"game.vsav --rect 400,100,800,600 --labels -o front.png"_s,
            pictureOptions(Tr::tr("The map. The default is the first that has pieces.")), runRender};
}

} // namespace hexlens
