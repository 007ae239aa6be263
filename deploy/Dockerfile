# From the top of the clone: docker build --file deploy/Dockerfile --tag tabletally .
FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/tabletally \
 && /opt/tabletally/bin/pip install --no-cache-dir '/source[production]'

FROM python:3.11-slim
RUN useradd --uid 10001 --home-dir /var/lib/tabletally --shell /usr/sbin/nologin tabletally \
 && install -d -o tabletally -g tabletally -m 700 /var/lib/tabletally /var/lib/tabletally-backups
COPY --from=build /opt/tabletally /opt/tabletally
ENV PATH=/opt/tabletally/bin:$PATH \
    TABLETALLY_HOME=/var/lib/tabletally \
    TABLETALLY_LINKS_FILE=/var/lib/tabletally/links.txt
USER 10001
WORKDIR /var/lib/tabletally
VOLUME /var/lib/tabletally
EXPOSE 8000
HEALTHCHECK --start-period=2m CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["tabletally", "serve", "--host", "0.0.0.0"]
