/** Takes the page's requests on a channel, whenever the profile serves a page. */
export function serveChannel(ctx, shared, channel, handler) {
    ctx.inject(['connection', 'webServer'], (served) => {
        // A later host's service looks for the server on its caller's context, and finds it only as an own property.
        const caller = served.extend({ webServer: served.get('webServer') });
        void shared.contained('serve the web page', () => caller.get('connection').rpc.handle(channel, handler, { authority: 'trusted-host' }));
    });
}
